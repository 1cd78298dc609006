create function customer.book_sms()
returns boolean
language plpgsql
as $$
declare
    budget integer := platform.setting_value('login_codes_per_day')::integer;
begin
    perform customer.lock_codes();
    insert into customer.booked_sms
    select from customer.spent_sms s
    having count(*) filter (where not s.is_code) + 1 <= budget * 0.25 and count(*) + 1 < budget * 0.8;
    return found;
end;
$$;

comment on function customer.book_sms is
'Takes an SMS that is no code from the daily budget, if it can spare one. Such SMS get a quarter at most, '
'and stop short of the last fifth, where staff are warned that codes are running out.';
