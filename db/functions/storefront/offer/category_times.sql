create function storefront.category_times(content storefront.content, zone text, moment timestamptz)
returns table (id bigint, open_times tstzmultirange)
language sql stable
as $$
    select c.id, catalog.open_times(c.hours, zone, moment) * catalog.open_times(c.parent_hours, zone, moment)
    from unnest(content.categories) c;
$$;

comment on function storefront.category_times is
'When each category is open: within its parent''s hours too.';
