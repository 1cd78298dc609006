create function feed_report(restaurant_id bigint)
returns storefront.feed_report
language sql stable
as $$
    select platform.require('availability.read');
    select * from storefront.report_feed(platform.visible('restaurant.restaurant', restaurant_id));
$$;

comment on function feed_report is
'The address of a restaurant''s YML feed, and what it leaves out and why. It gives {url, offer_count, '
'left_out, cautions}. A code is one of why_not_on_site, FEED_FREE or FEED_FULL, and a caution is '
'FEED_NO_PICTURE or FEED_SALES_WORD.';

grant execute on function feed_report to vitrina_staff;
