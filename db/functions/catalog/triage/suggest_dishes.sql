create function catalog.suggest_dishes()
returns setof catalog.suggested_dish
language sql stable
as $$
    with judged as (
        select m.dish as whole, (m.dish).*, m.is_alone,
            case when keeps then m.kind else 'PRODUCT' end as kind,
            case when keeps then m.product_id end as product_id,
            case when keeps then m.variant_id end as variant_id
        from catalog.match_new_dishes() m, lateral (
            select m.is_alone or m.kind = 'REPLACEMENT' or (m.kind = 'VARIANT' and (m.dish).axis is null)
        ) k (keeps)
    ),
    grouped as (
        select j.*, case
            when j.variant_id is not null then 'variant ' || j.triage_id
            when j.axis is not null and j.is_alone
                then concat_ws(' ', j.kind, j.connection_id, j.family, j.axis)
            else j.dish_id::text
        end as together
        from judged j
    )
    select min(g.triage_id) over suggestion, g.kind, g.product_id, g.variant_id,
        g.axis is not null and (g.kind = 'VARIANT' or count(*) over suggestion > 1), g.whole
    from grouped g
    window suggestion as (partition by g.together);
$$;

comment on function catalog.suggest_dishes is
'What to make of each new dish. Those with one suggestion id are the sizes of one product.';

grant execute on function catalog.suggest_dishes to vitrina_admin;
