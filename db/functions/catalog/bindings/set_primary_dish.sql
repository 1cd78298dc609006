create function catalog.set_primary_dish(moved_id bigint, dish_id uuid, size_id uuid)
returns boolean
language plpgsql
as $$
declare
    was catalog.product_variant := (select v from catalog.product_variant v where v.id = moved_id);
begin
    perform platform.write_row(
        'catalog.product_variant', moved_id,
        jsonb_build_object('iiko_dish_id', dish_id, 'iiko_size_id', size_id)
    );
    insert into catalog.variant_alias (variant_id, iiko_dish_id, iiko_size_id)
    values (moved_id, was.iiko_dish_id, was.iiko_size_id);
    delete from catalog.variant_alias a
    where (a.variant_id, a.iiko_dish_id) = (moved_id, dish_id)
        and a.iiko_size_id is not distinct from size_id;
    return found;
end;
$$;

comment on function catalog.set_primary_dish is
'Makes a dish a variant''s primary and the old one an alias. Says if the new one was an alias.';

grant execute on function catalog.set_primary_dish to vitrina_admin;
