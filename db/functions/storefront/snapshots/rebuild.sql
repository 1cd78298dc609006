create function storefront.rebuild(rebuilt_id bigint, with_prices boolean default false)
returns void
language plpgsql
as $$
declare
    made storefront.made_snapshot;
    fresh storefront.menu_snapshot;
begin
    -- Reading only after the lock is what keeps this from undoing a concurrent stop.
    perform pg_advisory_xact_lock(hashtextextended('snapshot ' || rebuilt_id, 0));
    if not exists (select from restaurant.public_restaurant r where r.id = rebuilt_id) then
        return;
    end if;

    if with_prices or not exists (
        select from storefront.stored_prices p where p.restaurant_id = rebuilt_id
    ) then
        delete from storefront.price_list p where p.restaurant_id = rebuilt_id;
        insert into storefront.price_list select * from storefront.render_prices(rebuilt_id);
    end if;
    made := storefront.make_snapshot(rebuilt_id, coalesce(
        (select s.revision from storefront.menu_snapshot s where s.restaurant_id = rebuilt_id),
        storefront.base_revision()
    ) + 1);
    fresh := made.snapshot;

    insert into storefront.menu_snapshot as s select (fresh).*
    on conflict (restaurant_id) do update
    set (revision, content_hash, etag, payload, built_at)
        = (excluded.revision, excluded.content_hash, excluded.etag, excluded.payload, now())
    where s.content_hash <> excluded.content_hash;
    update storefront.menu_snapshot s set (changes_at, offer_sources) = (fresh.changes_at, fresh.offer_sources)
    where s.restaurant_id = rebuilt_id
        and (s.changes_at, s.offer_sources) is distinct from (fresh.changes_at, fresh.offer_sources);
    perform storefront.record_off_sale(made.offer);
    perform storefront.store_offer(made.offer);
    perform storefront.store_parts(rebuilt_id, (made.rendering).parts);
    perform storefront.store_search_entries(rebuilt_id, (made.rendering).searchables);
    perform storefront.set_alarm(rebuilt_id, fresh.changes_at);
end;
$$;

comment on function storefront.rebuild is
'Brings a restaurant''s snapshot up to date. The same content keeps its revision and ETag.';
