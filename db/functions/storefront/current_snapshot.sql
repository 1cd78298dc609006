create function storefront.current_snapshot(slug text)
returns storefront.menu_snapshot
language plpgsql stable
as $$
declare
    public_id bigint := (
        select r.id from restaurant.public_restaurant r
        where r.slug = lower(btrim(current_snapshot.slug))
    );
    snapshot storefront.menu_snapshot;
begin
    if public_id is null then
        raise sqlstate 'PT404' using message = 'UNKNOWN_RESTAURANT',
            detail = 'No open restaurant has this slug.', hint = 'GET /api/v1/restaurants lists them.';
    end if;
    select * into snapshot from storefront.menu_snapshot s where s.restaurant_id = public_id;
    if not found then
        snapshot := storefront.make_snapshot(storefront.render_prices(public_id), 0);
    end if;
    return snapshot;
end;
$$;

comment on function storefront.current_snapshot is
'A public restaurant''s snapshot. Until one is stored it is computed, as revision 0.';
