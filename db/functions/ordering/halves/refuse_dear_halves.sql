create function ordering.refuse_dear_halves(sent ordering."order", reported jsonb)
returns ordering."order"
language plpgsql
as $$
declare
    counted ordering."order" := sent;
begin
    counted.kitchen_total := round(iiko_import.json_number(reported -> 'sum'), 2);
    if sent.status <> 'SENDING' or not ordering.total_differs(counted) or counted.kitchen_total < sent.total
        or ordering.halves_total(sent.id) is null
        or exists (
            select from iiko_import.halving h
            where h.restaurant_id = sent.restaurant_id and h.pricing = 'HALVES'
        )
    then
        return sent;
    end if;

    perform iiko_import.record_halving(sent.restaurant_id, 'OTHER');
    -- A failed order is cancelled at the till, but not once it is cooking.
    perform ordering.fail_order(sent.id, 'HALVES_OVERCHARGED')
    from ordering.kitchen_stage s
    where s.status in ('RECEIVED', 'ACCEPTED') and reported ->> 'status' = any(s.iiko_statuses);
    return (select o from ordering."order" o where o.id = sent.id);
end;
$$;

comment on function ordering.refuse_dear_halves is
'Fails an order with halves for which an unchecked till asks more, and stops selling halves there.';
