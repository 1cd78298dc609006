create function catalog.products_named(typed text)
returns bigint[]
language sql stable
as $$
    with known (product_id, strength, name) as (
        select v.product_id, label.strength, label.name
        from catalog.product_variant v
        join catalog.variant_binding b on b.variant_id = v.id
        cross join lateral (
            values (1, b.last_seen_snapshot ->> 'sku'), (4, b.last_seen_snapshot ->> 'name')
        ) label (strength, name)
        union all
        select p.id, label.strength, label.name
        from catalog.product p, lateral (values (2, p.slug), (3, p.name)) label (strength, name)
    )
    select array_agg(distinct k.product_id)
    from known k join catalog.product p on p.id = k.product_id and p.status <> 'ARCHIVED'
    where catalog.fold_text(k.name) = nullif(catalog.fold_text(typed), '')
    group by k.strength order by k.strength limit 1;
$$;

comment on function catalog.products_named is 'The products that a text names: by SKU, else slug, else name.';
