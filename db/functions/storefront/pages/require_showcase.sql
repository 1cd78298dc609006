create function storefront.require_showcase(typed_slug text)
returns bigint
language plpgsql stable
as $$
declare
    found_id bigint := (
        select storefront.find_showcase(t.product_id) from catalog.taken_slug t
        where t.slug = lower(btrim(typed_slug))
    );
begin
    if found_id is null then
        perform platform.refuse(404, 'UNKNOWN_PRODUCT.anywhere', 'slug');
    end if;
    return found_id;
end;
$$;

comment on function storefront.require_showcase is
'The restaurant that answers for a product when none is named.';
