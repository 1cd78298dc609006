create function catalog.draft_variants(owner_id bigint, sizes catalog.suggested_dish[])
returns void
language sql
as $$
    insert into catalog.product_variant
        (product_id, name, code, variant_option_id, position, is_default, iiko_dish_id, iiko_size_id)
    select owner_id,
        case when not s.is_sized then coalesce(
            (s.dish).snapshot ->> 'size_name', (s.dish).label, (s.dish).snapshot ->> 'name'
        ) end,
        (s.dish).source_data ->> 'size_code',
        case when s.is_sized then catalog.axis_value((s.dish).axis, (s.dish).amount, (s.dish).label) end,
        present.last + s.ordinality,
        present.last = 0
            and 1 = row_number() over (order by (s.dish).source_data -> 'is_default' desc, s.ordinality),
        (s.dish).dish_id, (s.dish).size_id
    from unnest(sizes) with ordinality s, (
        select coalesce(greatest(max(v.position), count(*)), 0) as last
        from catalog.product_variant v where v.product_id = owner_id
    ) present
    order by s.ordinality;
$$;

comment on function catalog.draft_variants is 'Adds suggested sizes to a product, after those it has.';
