create function customer.may_look_up_names(guest_id bigint)
returns boolean
language sql
as $$
    select not exists (select from customer.name_lookup l where l.failed_at > now() - interval '30 seconds')
        and (
            select count(*) from customer.accounts_of(guest_id) a (ids)
            join customer.name_lookup l on l.customer_id = any(a.ids)
        ) < 100
        and (select count(*) from customer.name_lookup)
            < platform.setting_value('name_lookups_per_day')::integer;
$$;

comment on function customer.may_look_up_names is
'Whether DaData has not just failed, and the guest and the chain have calls left. Rows last a day.';
