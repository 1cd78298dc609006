create function feed_report(restaurant_id bigint)
returns storefront.feed_report
language sql stable
as $$
    select platform.require('availability.read');
    select * from storefront.report_feed(platform.visible('restaurant.restaurant', restaurant_id));
$$;

comment on function feed_report is 'The address of a restaurant''s YML feed, and what it leaves out and why.';

grant execute on function feed_report to vitrina_staff;
