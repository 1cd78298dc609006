create function catalog.on_restaurant_changed(event jsonb)
returns void
language sql
as $$
    select catalog.refresh_oddities((event ->> 'restaurant_id')::bigint);
    select catalog.review_incidents((event ->> 'restaurant_id')::bigint);
$$;

comment on function catalog.on_restaurant_changed is
'A restaurant that is off, or purged, has no incidents, and a purged menu has no oddities.';
