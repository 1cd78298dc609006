create function storefront.are_parts_stored(of_restaurant bigint)
returns boolean
language plpgsql stable
as $$
begin
    return exists (
        select from storefront.menu_snapshot s
        where s.restaurant_id = of_restaurant and s.offer_sources is not null
    );
end;
$$;

comment on function storefront.are_parts_stored is
'Whether a restaurant''s pages and search entries are stored. Until its first rebuild they are computed.';
