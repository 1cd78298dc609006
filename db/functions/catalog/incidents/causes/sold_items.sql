create function catalog.sold_items(of_restaurant bigint)
returns catalog.sold_item[]
language sql stable
-- Rows in trouble are taken for a handful, and a bad import would compare them pair by pair.
set enable_nestloop = off
as $$
    with modifier as materialized (
        select * from iiko_import.modifier m where m.restaurant_id = of_restaurant
    ),
    binding as materialized (
        select * from catalog.resolved_modifiers(of_restaurant)
    ),
    -- A modifier's trouble shows on its occurrences. Those of a missing dish stay OK, so that a
    -- lost dish is one incident, and not one more for each modifier that only it had.
    trouble as (
        select distinct on (o.modifier_id) o.modifier_id, o.problem_code, o.problem_since,
            least(o.grace_ends_at, o.off_sale_at) as grace_ends_at
        from iiko_import.dish_modifier o
        join modifier m on m.modifier_id = o.modifier_id
        join binding b on b.modifier_id = o.modifier_id
        where o.restaurant_id = of_restaurant and o.state <> 'OK'
            and (o.state = 'INVALID' or o.state = m.state and o.problem_since >= m.problem_since)
            and o.imported_dish_id = any(array(
                select d.id from iiko_import.dish d where d.restaurant_id = of_restaurant and d.state = 'OK'
            ))
            -- Where another modifier of the option serves the dish, nothing is wrong.
            and (o.imported_dish_id, b.option_id) not in (
                select x.imported_dish_id, y.option_id
                from iiko_import.dish_modifier x
                join binding y on y.modifier_id = x.modifier_id
                where x.restaurant_id = of_restaurant and x.state = 'OK' and y.option_id in (
                    select z.option_id from binding z group by z.option_id having count(*) > 1
                )
            )
        order by o.modifier_id, o.problem_since
    )
    select array(
        select ('DISH', p.id, v.id, null, concat_ws(', ', p.name, nullif(catalog.variant_name(v), p.name)),
            r.id, r.dish_id, r.size_id, r.name, r.price, r.problem_code, r.problem_since,
            -- Grace never outlasts the sale, so that staff hear no later than guests do.
            case when r.state <> 'OK' then least(r.grace_ends_at, r.off_sale_at) end,
            r.last_updated_by_run_id, r.stands_in_for)::catalog.sold_item
        from catalog.resolved_variant r
        join catalog.product_variant v on v.id = r.variant_id and v.enabled
        join catalog.product p on p.id = v.product_id and p.status = 'PUBLISHED'
        where r.restaurant_id = of_restaurant
        union all
        select ('MODIFIER', null, null, o.id, o.name, m.id, m.modifier_id, null, m.name, m.price,
            t.problem_code, t.problem_since, t.grace_ends_at, m.last_updated_by_run_id,
            b.stands_in_for)::catalog.sold_item
        from modifier m
        join binding b on b.modifier_id = m.modifier_id
        join catalog.option o on o.id = b.option_id and o.enabled
        left join trouble t on t.modifier_id = m.modifier_id
        where b.replaced_by is null
            and o.id in (
                select po.option_id from catalog.product_option po
                join catalog.product p on p.id = po.product_id and p.status = 'PUBLISHED' where po.enabled
            )
    )
    where exists (select from restaurant.public_restaurant r where r.id = of_restaurant);
$$;

comment on function catalog.sold_items is 'What incidents are about: all that is meant to be on sale here.';
