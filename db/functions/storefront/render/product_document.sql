create view storefront.product_document as
select
    p.id,
    jsonb_build_object(
        'id', p.id, 'slug', p.slug, 'name', p.name, 'subtitle', p.subtitle, 'hours', p.hours,
        'description', p.description, 'composition', p.composition,
        'primary_category_id', p.primary_category_id,
        'is_sold_alone', p.is_sold_alone, 'max_per_order', p.max_per_order,
        'is_adults_only', p.is_adults_only, 'is_alcohol', p.is_alcohol,
        'images', storefront.render_images(p.id, null),
        'seo', storefront.render_seo(p.seo_title, p.seo_description, p.seo_h1),
        'tags', array(
            select jsonb_build_object('slug', t.slug, 'name', t.name)
            from catalog.product_tag as x inner join catalog.tag as t on x.tag_id = t.id
            where x.product_id = p.id
            order by t.slug
        ),
        'badges', array(
            select
                jsonb_build_object(
                    'code', b.code, 'name', b.name, 'color', b.color,
                    'image', media.render_picture(b.image_id, catalog.picture_slots('badge'), b.name)
                )
            from catalog.product_badge as x inner join catalog.badge as b on x.badge_id = b.id
            where x.product_id = p.id and b.is_active
            order by b.position, b.id -- noqa: RF01
        ),
        'attributes', array(
            select
                jsonb_build_object(
                    'code', a.code, 'name', a.name, 'values', array_agg(v.name order by v.position, v.id)
                )
            from catalog.product_attribute_value as x
            inner join catalog.attribute_value as v on x.attribute_value_id = v.id
            inner join catalog.attribute as a on v.attribute_id = a.id
            where x.product_id = p.id
            group by a.id
            order by a.position, a.id -- noqa: RF01
        ),
        'axis', (
            select jsonb_build_object('code', a.code, 'name', a.name, 'ui_type', a.ui_type)
            from catalog.product_variant as v
            inner join catalog.variant_option as o on v.variant_option_id = o.id
            inner join catalog.variant_axis as a on o.axis_id = a.id
            where v.product_id = p.id and v.enabled
            order by v.position, v.id
            limit 1
        )
    ) as document
from catalog.product as p;

comment on view storefront.product_document is 'The curated part of each product as served.';
