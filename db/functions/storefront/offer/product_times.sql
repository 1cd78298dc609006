create function storefront.product_times(content storefront.content, zone text, moment timestamptz)
returns table (id bigint, is_placed boolean, open_times tstzmultirange)
language sql stable
as $$
    select p.id, placed.product_id is not null,
        catalog.open_times(p.hours, zone, moment) * coalesce(placed.open_times, '{(,)}')
    from unnest(content.products) p
    left join (
        select i.product_id, range_agg(c.open_times) as open_times
        from unnest(content.items) i
        join storefront.category_times(content, zone, moment) c on c.id = i.category_id
        where i.shown_during @> moment
        group by i.product_id
    ) placed on placed.product_id = p.id;
$$;

comment on function storefront.product_times is
'Whether each product is on a grid then, and when it sells: in its hours, in any open category of its.';
