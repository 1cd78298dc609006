create function catalog.snapshot_binding()
returns trigger
language plpgsql
as $$
declare
    dish jsonb := (
        select catalog.binding_snapshot(d) from catalog.live_dish(new.iiko_dish_id, new.iiko_size_id) d
    );
begin
    delete from catalog.variant_binding b where b.variant_id = new.id;
    insert into catalog.variant_binding (variant_id, bound_by, bound_snapshot, last_seen_snapshot)
    values (new.id, catalog.current_author(), dish, dish);
    return null;
end;
$$;

comment on function catalog.snapshot_binding is 'Remembers what the dish was when a variant was bound to it.';

create trigger snapshot_binding after insert or update of iiko_dish_id, iiko_size_id
on catalog.product_variant for each row execute function catalog.snapshot_binding();
