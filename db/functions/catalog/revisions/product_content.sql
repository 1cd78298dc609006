create view catalog.product_content with (security_invoker) as
select
    p.*,
    array(
        select x.tag_id from catalog.product_tag as x
        where x.product_id = p.id
        order by x.tag_id
    ) as tag_ids,
    array(
        select x.badge_id from catalog.product_badge as x
        where x.product_id = p.id
        order by x.badge_id
    ) as badge_ids,
    array(
        select x.attribute_value_id from catalog.product_attribute_value as x
        where x.product_id = p.id
        order by x.attribute_value_id
    ) as attribute_value_ids,
    array(
        select x.option_id from catalog.product_option as x
        where x.product_id = p.id
        order by x.position, x.option_id -- noqa: RF01
    ) as option_ids,
    array(
        select x.option_id from catalog.product_option as x
        where x.product_id = p.id and not x.enabled
        order by x.option_id
    ) as disabled_option_ids,
    to_jsonb(array(
        select to_jsonb(x) - '{id,product_id,position}'::text[] from catalog.product_image as x
        where x.product_id = p.id
        order by x.position, x.id -- noqa: RF01
    )) as images
from catalog.product as p;

comment on view catalog.product_content is 'A product with its lists, as staff edit it.';

grant select on table catalog.product_content to vitrina_admin;
