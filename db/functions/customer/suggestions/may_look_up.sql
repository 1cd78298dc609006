create function customer.may_look_up(guest_id bigint, caller cidr)
returns boolean
language plpgsql
as $$
declare
    per_day integer := platform.setting_value('name_lookups_per_day')::integer;
begin
    return case
        when exists (select from customer.name_lookup l where l.failed_at > now() - interval '30 seconds')
            then false
        when guest_id is null and not customer.may_stranger_look_up(caller, per_day) then false
        when guest_id is not null and 100 <= (
            select count(*) from customer.accounts_of(guest_id) a (ids)
            join customer.name_lookup l on l.customer_id = any(a.ids)
        ) then false
        else (select count(*) from customer.name_lookup) < per_day
    end;
end;
$$;

comment on function customer.may_look_up is
'Whether DaData has not just failed, and the caller and the chain have calls left. Rows last a day.';
