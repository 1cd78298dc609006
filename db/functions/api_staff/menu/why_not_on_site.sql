create function why_not_on_site(product_id bigint, restaurant_id bigint)
returns setof storefront.reason
language sql stable
as $$
    select platform.require('availability.read');
    select * from storefront.explain(
        platform.visible('catalog.product', product_id),
        platform.visible('restaurant.restaurant', restaurant_id)
    );
$$;

comment on function why_not_on_site is
'Every reason against each of a product''s variants in a restaurant. A variant with none is on sale. '
'"author" is iiko, or whoever made the latest edit that could have caused it. "until" is when it lapses, '
'"run_id" the import behind it, and "suggestion_id" a suggestion that would mend it. The codes: '
'RESTAURANT_OFF, DRAFT, ARCHIVED, SECRET, UNPLACED, NO_VARIANT, VARIANT_DISABLED, NOT_YET_ON_SALE, '
'NO_LONGER_ON_SALE, SOLD_ELSEWHERE, HIDDEN_IN_PLACE, HIDDEN_HERE, NEVER_IMPORTED, HIDDEN_IN_IIKO, '
'REJECTED_BY_IIKO, MISSING_TOO_LONG, INVALID_TOO_LONG, OUT_OF_HOURS, OUT_OF_IIKO_HOURS, '
'NEVER_IN_IIKO_HOURS, ALCOHOL, STOPPED and REQUIRED_GROUP_EMPTY.';

grant execute on function why_not_on_site to vitrina_staff;
