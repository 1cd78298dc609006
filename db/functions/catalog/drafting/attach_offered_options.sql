create function catalog.attach_offered_options(
    product_ids bigint[], only_options bigint[] default null, only_restaurant bigint default null
)
returns void
language sql
-- Drafts made in this transaction have no statistics, and would be compared pair by pair.
set enable_nestloop = off
as $$
    with wanted as (
        select m.product_id, array_agg(distinct b.option_id) as option_ids,
            (select max(o.position) from catalog.product_option o where o.product_id = m.product_id) as last
        from catalog.product_modifiers(product_ids, only_restaurant) m
        join catalog.option_iiko_binding b on b.modifier_id = m.modifier_id
        left join catalog.drafted_product p on p.product_id = m.product_id
        where (b.option_id = any(only_options)) is not false
            and b.option_id <> all(coalesce(p.attached_options, '{}'))
        group by m.product_id
    ),
    remembered as (
        update catalog.drafted_product p set attached_options = p.attached_options || w.option_ids
        from wanted w where w.product_id = p.product_id
    )
    insert into catalog.product_option (product_id, option_id, position)
    select w.product_id, unnest(w.option_ids), coalesce(w.last, 0) from wanted w
    -- Sorting reads all of them first, or each would scan the rows that are being added.
    order by 1, 2
    on conflict do nothing;
$$;

comment on function catalog.attach_offered_options is
'Attaches the options that iiko offers with products, but none that a person has taken off a drafted one.';

grant execute on function catalog.attach_offered_options to vitrina_admin;
