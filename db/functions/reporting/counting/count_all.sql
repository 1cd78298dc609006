create function reporting.count_all()
returns void
language plpgsql
-- A step's sums then fit in memory.
set work_mem = '128MB'
as $$
begin
    perform reporting.lock_tally();
    delete from reporting.tally;
    delete from reporting.counted_order;
    delete from reporting.changed_order;
    perform reporting.note_moved_restaurants();
    insert into reporting.changed_order (order_id) select o.id from ordering."order" o order by o.id;
    loop
        exit when not reporting.count_changes(20000);
    end loop;
end;
$$;

comment on function reporting.count_all is
'Makes the tally anew, as after orders were loaded with triggers off.';
