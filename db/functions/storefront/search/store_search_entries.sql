create function storefront.store_search_entries(of_restaurant bigint, searchables storefront.searchable[])
returns void
language plpgsql
as $$
declare
    entries storefront.search_entry[] := array(
        select (of_restaurant, s.product_id, s.text_hash, s.document)::storefront.search_entry
        from unnest(searchables) s
    );
    unindexed storefront.searchable[];
begin
    perform pg_advisory_xact_lock_shared(hashtextextended('search index', 0));
    unindexed := array(
        select s from unnest(searchables) s
        where (select true from storefront.search_text t where t.hash = s.text_hash) is null
    );
    if unindexed <> '{}' then
        perform storefront.index_texts(unindexed);
    end if;

    delete from storefront.search_entry e
    where e.restaurant_id = of_restaurant and e not in (select x from unnest(entries) x);
    insert into storefront.search_entry select * from unnest(entries) on conflict do nothing;
end;
$$;

comment on function storefront.store_search_entries is
'Keeps what a restaurant''s search can find, writing only what changed.';
