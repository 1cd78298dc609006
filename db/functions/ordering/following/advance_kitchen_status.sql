create function ordering.advance_kitchen_status(sent ordering."order", reported jsonb, as_of numeric)
returns void
language plpgsql
as $$
declare
    furthest text := (
        select s.status from ordering.kitchen_stage s
        where s.rank = 1 or s.status = sent.kitchen_status or reported ->> 'status' = any(s.iiko_statuses)
        order by s.rank desc limit 1
    );
    till_total numeric
        := (select round(n, 2) from iiko_import.json_number(reported -> 'sum') n where n between 0 and 1e12);
begin
    if furthest = sent.kitchen_status then
        -- An operator may change the sum and leave the status, and reports may overtake each other.
        update ordering."order" o set kitchen_total = till_total, kitchen_total_as_of = as_of
        from ordering.kitchen_stage s
        where o.id = sent.id and till_total is not null and (as_of < o.kitchen_total_as_of) is not true
            and (till_total, as_of) is distinct from (o.kitchen_total, o.kitchen_total_as_of)
            and s.status = furthest and reported ->> 'status' = any(s.iiko_statuses);
        return;
    end if;
    update ordering."order" o
    set kitchen_status = furthest,
        reached_at = o.reached_at || jsonb_build_object(furthest, now()),
        kitchen_number = coalesce(left(iiko_import.json_text(reported -> 'number'), 50), o.kitchen_number),
        kitchen_total = coalesce(till_total, o.kitchen_total),
        kitchen_total_as_of = as_of,
        status_at = case when o.failure_code is not null then o.status_at else now() end,
        followed_until = case when furthest not in ('COMPLETED', 'CANCELLED')
            then coalesce(o.due_at, o.placed_at) + interval '24 hours' end
    where o.id = sent.id;
    delete from ordering.dispatch d where d.order_id = sent.id;

    if sent.failure_code is not null and sent.kitchen_status is null and furthest <> 'CANCELLED' then
        perform platform.publish(
            'order_found', jsonb_build_object('order_id', sent.id, 'restaurant_id', sent.restaurant_id)
        );
        perform ordering.queue_follower(sent.restaurant_id, '0');
    elsif sent.kitchen_status is null then
        perform ordering.queue_follower(sent.restaurant_id, case
            when sent.till_check_id is not null or sent.cancel_asked_at is not null then interval '0'
        end);
    end if;
end;
$$;

comment on function ordering.advance_kitchen_status is
'Moves an order forward to what its till reports, and never back. A failed one stays failed.';
