create function catalog.lock_variant(variant_id bigint, expected integer)
returns bigint
language plpgsql
as $$
declare
    known_id bigint := platform.visible('catalog.product_variant', variant_id);
    owner_id bigint := (select v.product_id from catalog.product_variant v where v.id = known_id);
begin
    perform catalog.begin_edit_at_version('catalog.product', owner_id, expected);
    return owner_id;
end;
$$;

comment on function catalog.lock_variant is 'A variant''s product, whose version stands for the variant''s.';

grant execute on function catalog.lock_variant to vitrina_admin;
