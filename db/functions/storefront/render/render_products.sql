create function storefront.render_products(
    content storefront.content, prices storefront.price_list, offer storefront.offer,
    overlooked text[], hides boolean, zone text,
    out products storefront.rendered_product[], out option_sets storefront.rendered_option_set[]
)
language plpgsql stable
as $$
declare
    tolerated text[] := overlooked || storefront.shown_reasons(hides);
begin
    with choice as materialized (
        select s.*, sha256(textsend(s.groups)) as digest
        from storefront.render_option_sets(content, offer, hides) s
    ),
    variant as materialized (
        select v.variant_id, v.product_id, v.name, v.from_price, curated.position, d.texts, c.digest,
            v.reasons <@ overlooked as is_available, 'SECRET' = any(v.reasons) as is_secret,
            d.document || curated.document || jsonb_build_object(
                'name', v.name, 'price', v.price, 'from_price', v.from_price,
                'available', v.reasons <@ overlooked,
                'max_quantity', case when v.balance > 0 then v.balance end
            ) || jsonb_strip_nulls(jsonb_build_object(
                'max_per_order', v.max_per_order, 'sold_by', v.sold_by, 'half_key', v.half_key,
                'price_per_100', case when v.sold_by is not null then round(v.price / 10.0) end,
                'hours', case when v.iiko_times is not null
                    then storefront.weekly_hours(v.open_times * v.iiko_times, zone, offer.moment) end,
                'weight', case when curated.weight is not null then jsonb_build_object(
                    'value', trim_scale(curated.weight),
                    'unit', coalesce(d.document #>> '{weight,unit}', 'GRAM')
                ) end
            )) || coalesce(lowered.document, '{}') as document
        from unnest(offer.variants) v
        join unnest(content.variants) curated on curated.id = v.variant_id
        join unnest(prices.dishes) d on d.id = v.imported_dish_id
        left join choice c on c.option_set = v.option_set
        left join storefront.render_lowered_prices(offer) lowered on lowered.variant_id = v.variant_id
        where v.reasons <@ tolerated
    ),
    -- Sets that read the same are one. Those that only secret products use come last.
    numbered as materialized (
        select v.digest, row_number() over (
            order by min(v.position) filter (where not v.is_secret), min(v.position)
        ) as id
        from variant v where v.digest is not null group by v.digest
    ),
    -- A product takes iiko's texts from the first of its variants that has any.
    described as materialized (
        select c.id, c.name, c.document, first.texts as imported,
            storefront.shown_texts(c.document, first.texts) as texts
        from unnest(content.products) c
        join (
            select distinct on (v.product_id) v.product_id, v.texts
            from variant v order by v.product_id, v.texts = '{}', v.position
        ) first on first.product_id = c.id
    ),
    -- Sizes that are separate dishes in iiko may have other ingredients.
    sized as materialized (
        select v.*, s.id as option_set_id, coalesce(case when v.texts not in ('{}', d.imported)
            then nullif(storefront.shown_texts(d.document, v.texts), d.texts) end, '{}') as own_texts
        from variant v join described d on d.id = v.product_id left join numbered s using (digest)
    ),
    product as (
        select v.product_id as id, bool_or(v.is_secret) as is_secret, bool_or(v.is_available) as is_available,
            coalesce(min(v.from_price) filter (where v.is_available), min(v.from_price)) as from_price,
            array_remove(array_agg(distinct v.option_set_id), null) as option_set_ids,
            (array_agg(
                v.variant_id order by v.is_available desc, v.document -> 'is_default' desc, v.position
            ))[1] as default_variant_id,
            (array_agg(v.document -> 'sold_by' order by v.is_available desc, v.from_price))[1] as sold_by,
            storefront.json_list(array_agg((
                v.document || (jsonb_build_object('option_set_id', v.option_set_id) || v.own_texts)
            )::text order by v.position)) as variants,
            string_agg(concat_ws(' ', v.name, v.own_texts ->> 'description'), ' ' order by v.position) as words
        from sized v group by v.product_id
    )
    select
        array(
            select (p.id, p.is_secret, p.option_set_ids,
                d.document || (d.texts || jsonb_build_object('default_variant_id', p.default_variant_id)),
                p.variants, p.words,
                jsonb_build_object(
                    'id', p.id, 'slug', d.document -> 'slug', 'name', d.name,
                    'available', p.is_available, 'from_price', p.from_price
                ) || jsonb_strip_nulls(jsonb_build_object('sold_by', p.sold_by))
            )::storefront.rendered_product
            from described d join product p on p.id = d.id
        ),
        array(
            select distinct on (s.id) (s.id, c.option_ids, '{"id": ' || s.id || ', "groups": ' || c.groups || '}'
            )::storefront.rendered_option_set
            from numbered s join choice c using (digest) order by s.id
        )
    into products, option_sets;
end;
$$;

comment on function storefront.render_products is
'The products and option sets that are shown, as if the overlooked reasons did not hold.';
