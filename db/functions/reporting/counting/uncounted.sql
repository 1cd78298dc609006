create function reporting.uncounted(of_subject text, restaurant_ids bigint[])
returns setof reporting.difference
language plpgsql stable
as $$
declare
    order_ids bigint[] := array(
        select distinct c.order_id
        from reporting.changed_order c
        where not c.is_backlog
            and (select o.restaurant_id from ordering."order" o where o.id = c.order_id) = any(restaurant_ids)
    );
    present reporting.counted_order[] := reporting.read_orders(order_ids);
    past reporting.counted_order[]
        := array(select o from reporting.counted_order o where o.order_id = any(order_ids));
begin
    return query select * from reporting.find_difference(present, past, array[of_subject]);
end;
$$;

comment on function reporting.uncounted is 'What the tally does not have yet. With this added, it is exact.';
