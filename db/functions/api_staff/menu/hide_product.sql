create function hide_product(
    product_id bigint, restaurant_id bigint, reason text, ends_at text default null,
    version integer default null
)
returns void
language plpgsql
as $$
begin
    perform platform.require('availability.write'), platform.visible('catalog.product', product_id),
        platform.visible('restaurant.restaurant', restaurant_id);
    if not platform.is_repeat(row(product_id, restaurant_id, reason, ends_at)) then
        perform platform.guard_version('catalog.hiding', jsonb_build_object(
            'product_id', product_id, 'restaurant_id', restaurant_id,
            'is_by_head_office', platform.is_in_scope(null)
        ), version);
        perform catalog.hide_product(product_id, restaurant_id, reason, coalesce(
            bound.moment, bound.local_time at time zone coalesce(r.timezone, 'UTC')
        ))
        from restaurant.restaurant r, catalog.read_date('ends_at', ends_at) bound where r.id = restaurant_id;
    end if;
end;
$$;

comment on function hide_product is
'Stops selling a product in one restaurant now, until an optional end. '
'An end without an offset is in the restaurant''s time, and a day without a time is included.';

grant execute on function hide_product to vitrina_staff;
