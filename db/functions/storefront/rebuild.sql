create function storefront.rebuild(rebuilt_id bigint, with_prices boolean)
returns void
language plpgsql
as $$
declare
    prices storefront.price_list;
    fresh storefront.menu_snapshot;
begin
    -- Reading only after the lock is what keeps this from undoing a concurrent stop.
    perform pg_advisory_xact_lock(hashtextextended('snapshot ' || rebuilt_id, 0));
    if not exists (select from restaurant.public_restaurant r where r.id = rebuilt_id) then
        return;
    end if;

    select * into prices from storefront.price_list p where p.restaurant_id = rebuilt_id;
    if with_prices or not found then
        prices := storefront.refresh_prices(rebuilt_id);
    end if;
    fresh := storefront.make_snapshot(prices, coalesce(
        (select s.revision from storefront.menu_snapshot s where s.restaurant_id = rebuilt_id), 0
    ) + 1);

    insert into storefront.menu_snapshot as s select (fresh).*
    on conflict (restaurant_id) do update
    set (revision, content_hash, etag, payload, built_at)
        = (excluded.revision, excluded.content_hash, excluded.etag, excluded.payload, now())
    where s.content_hash <> excluded.content_hash;
end;
$$;

comment on function storefront.rebuild is
'Brings a restaurant''s snapshot up to date. The same content keeps its revision and ETag.';
