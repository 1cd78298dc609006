create function storefront.list_variants(
    of_restaurant bigint, variant_ids bigint[], option_ids bigint[], is_preview boolean default false
)
returns storefront.listing
language plpgsql stable
as $$
declare
    content storefront.content := storefront.content_of(variant_ids, option_ids, is_preview);
    assessed record := storefront.assess(
        content, storefront.prices_of(of_restaurant, content), hides => false
    );
begin
    return (
        array(
            select (v.variant_id, v.product_id, p.document ->> 'name', v.document ->> 'name',
                d.id, d.dish_id, d.size_id, v.price, x.reasons, c.ordinality, p.is_sold_alone,
                storefront.limit_per_order(p.max_per_order, v.price + coalesce(c.fill_price, 0))
            )::storefront.listed_variant
            from unnest(assessed.verdicts) v
            -- A secret product is sold by its link, and a preview shows a restaurant before it opens.
            cross join array_remove(
                array_remove(v.reasons, 'SECRET'), case when is_preview then 'RESTAURANT_OFF' end
            ) x (reasons)
            join unnest(content.products) p on p.id = v.product_id
            join iiko_import.dish d on d.restaurant_id = of_restaurant and d.id = v.imported_dish_id
            left join unnest(assessed.choices) with ordinality c
                on (c.modifier_set, c.option_list) = (v.modifier_set, v.option_list)
            where x.reasons <@ storefront.passing_reasons()
        ),
        array(
            select (c.ordinality, g.id, g.name, g.min, g.max, g.free,
                row_number() over (order by g.ordinality, o.ordinality), o.option_id,
                c.modifier_ids -> g.id ->> o.option_id::text, o.price, o.min, o.max, o.free, o.available
            )::storefront.listed_option
            from unnest(assessed.choices) with ordinality c,
                rows from (jsonb_to_recordset(c.groups) as (
                    id text, name text, min integer, max integer, free integer, options jsonb
                )) with ordinality g,
                rows from (jsonb_to_recordset(g.options) as (
                    option_id bigint, price bigint, min integer, max integer, free integer, available boolean
                )) with ordinality o
        ),
        (select jsonb_object_agg(o.id, o.document -> 'name') from unnest(content.options) o)
    )::storefront.listing;
end;
$$;

comment on function storefront.list_variants is
'What the menu would say now of these variants, these options and the required ones, if it shows them.';
