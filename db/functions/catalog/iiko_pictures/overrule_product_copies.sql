create function catalog.overrule_product_copies()
returns trigger
language plpgsql
as $$
begin
    -- An image that goes with its variant says nothing of the others.
    if old.variant_id is null
        or exists (select from catalog.product_variant v where v.id = old.variant_id) then
        update catalog.drafted_picture d set state = 'OVERRULED' where d.product_id = old.product_id;
    end if;
    return null;
end;
$$;

comment on function catalog.overrule_product_copies is
'Removing an image is a choice too, so iiko''s picture does not take its place.';

create trigger overrule_copies after delete on catalog.product_image
for each row execute function catalog.overrule_product_copies();
