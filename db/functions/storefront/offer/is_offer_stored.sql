create function storefront.is_offer_stored(of_restaurant bigint, moment timestamptz)
returns boolean
language plpgsql stable
as $$
begin
    return moment >= now() and platform.context('plan') is null and exists (
        select from storefront.menu_snapshot s join storefront.offer_sources o using (restaurant_id)
        where s.restaurant_id = of_restaurant and s.offer_sources = o.digest
            and s.changes_at > moment is not false
    );
end;
$$;

comment on function storefront.is_offer_stored is 'Whether the offer stored with a menu holds for a moment.';
