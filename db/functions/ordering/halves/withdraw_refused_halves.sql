create function ordering.withdraw_refused_halves()
returns trigger
language plpgsql
as $$
begin
    perform iiko_import.record_halving(new.restaurant_id, 'OTHER')
    where ordering.halves_total(new.id) is not null and (
        new.till_check_id is not null
        or not exists (select from iiko_import.halving h where h.restaurant_id = new.restaurant_id)
    );
    return null;
end;
$$;

comment on function ordering.withdraw_refused_halves is
'Stops selling halves where a till refuses them in a check, or before one has shown that it takes them.';

create trigger withdraw_refused_halves after update of failure_code on ordering."order"
for each row when (new.failure_code in ('REJECTED', 'DISH_UNAVAILABLE') and old.failure_code is null)
execute function ordering.withdraw_refused_halves();
