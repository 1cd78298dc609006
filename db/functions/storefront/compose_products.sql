create function storefront.compose_products(
    content storefront.content, prices storefront.price_list, overlooked text[],
    out products storefront.shown_product[], out option_sets text, out options text
)
language sql stable
set enable_nestloop = off
as $$
    with assessed as materialized (select * from storefront.assess(content, prices)),
    choice as materialized (
        select c.*, sha256(convert_to(c.written, 'utf8')) as digest
        from (
            select x.*, x.groups::text as written from unnest((select a.choices from assessed a)) x offset 0
        ) c
    ),
    variant as materialized (
        select v.*, c.digest, coalesce(c.fill_price, 0) as fill_price, v.reasons <@ overlooked as is_available
        from unnest((select a.verdicts from assessed a)) v
        left join choice c using (modifier_set, option_list)
        where v.reasons <@ (overlooked || (
            select storefront.passing_reasons() where platform.setting_value('stoplist_behaviour') = 'greyed'
        ))
    ),
    option_set as materialized (
        select used.id, c.digest, c.groups, c.written
        from (select distinct on (digest) digest, groups, written from choice) c
        join (
            select v.digest, row_number() over (order by min(v.position)) as id
            from variant v where v.digest is not null group by v.digest
        ) used using (digest)
    ),
    -- A product takes iiko's texts from the first of its variants that has any.
    described as materialized (
        select c.id, c.max_per_order, c.document, first.texts as imported,
            storefront.shown_texts(c.document, first.texts) as texts
        from unnest(content.products) c
        join (
            select distinct on (v.product_id) v.product_id, v.texts
            from variant v order by v.product_id, v.texts = '{}', v.position
        ) first on first.product_id = c.id
    ),
    product as (
        select v.product_id as id,
            (array_agg(
                v.variant_id order by v.is_available desc, v.document -> 'is_default' desc, v.position
            ))[1] as default_variant_id,
            storefront.json_list(array_agg((v.document || jsonb_build_object(
                'price', v.price, 'from_price', v.price + v.fill_price, 'available', v.is_available,
                'option_set_id', s.id
            ) || jsonb_strip_nulls(jsonb_build_object(
                'max_per_order', storefront.limit_per_order(d.max_per_order, v.price + v.fill_price)
            )) || case
                -- Sizes that are separate dishes in iiko may have other ingredients.
                when v.texts in ('{}', d.imported) then '{}'
                when storefront.shown_texts(d.document, v.texts) = d.texts then '{}'
                else storefront.shown_texts(d.document, v.texts)
            end)::text order by v.position)) as variants
        from variant v join described d on d.id = v.product_id left join option_set s using (digest)
        group by v.product_id
    )
    select
        array(
            select (p.id, d.document || d.texts
                || jsonb_build_object('default_variant_id', p.default_variant_id), p.variants
            )::storefront.shown_product
            from described d join product p on p.id = d.id
        ),
        storefront.json_list(array(
            select '{"id": ' || s.id || ', "groups": ' || s.written || '}' from option_set s order by s.id
        )),
        storefront.json_list(array(
            select o.document::text from unnest(content.options) o
            where o.id in (
                select jsonb_path_query(s.groups, '$[*].options[*].option_id')::bigint from option_set s
            )
            order by o.id
        ));
$$;

comment on function storefront.compose_products is
'The products, option sets and options that are shown, as if the overlooked reasons did not hold.';
