create function reporting.count_changes(most integer)
returns boolean
language plpgsql
as $$
declare
    order_ids bigint[];
    present reporting.counted_order[];
    past reporting.counted_order[];
begin
    perform reporting.lock_tally();
    -- The notes go first. A change that commits after this leaves its own, and is looked at again.
    with taken as (
        delete from reporting.changed_order c where c.id = any(array(
            (select id from reporting.changed_order where not is_backlog order by id limit most)
            union all
            (select id from reporting.changed_order where is_backlog order by id limit most)
            limit most
        ))
        returning c.order_id
    )
    select array_agg(distinct order_id) into order_ids from taken;

    present := reporting.read_orders(order_ids);
    with taken as (delete from reporting.counted_order c where c.order_id = any(order_ids) returning c)
    select array_agg(c) into past from taken;
    insert into reporting.counted_order select * from unnest(present);
    perform reporting.add_to_tally(present, past);
    return exists (select from reporting.changed_order);
end;
$$;

comment on function reporting.count_changes is
'Brings changed orders into the tally, and says if more are left.';
