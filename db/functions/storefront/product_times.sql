create function storefront.product_times(content storefront.content, zone text)
returns table (id bigint, is_placed boolean, open_times tstzmultirange)
language plpgsql stable
set enable_nestloop = off
set plan_cache_mode = force_generic_plan
as $$
begin
    return query
    select p.id, placed.product_id is not null,
        catalog.open_times(p.hours, zone) * coalesce(placed.open_times, '{(,)}')
    from unnest(content.products) p
    left join (
        select i.product_id, range_agg(c.open_times) as open_times
        from unnest(content.items) i join storefront.category_times(content, zone) c on c.id = i.category_id
        where storefront.item_times(i, zone) @> now()
        group by i.product_id
    ) placed on placed.product_id = p.id;
end;
$$;

comment on function storefront.product_times is
'Whether each product is on a grid today, and when it sells: in its hours, in any open category of its.';
