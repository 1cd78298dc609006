create function catalog.variant_name(variant catalog.product_variant)
returns text
language sql stable
as $$
    select coalesce(
        variant.name,
        (select o.name from catalog.variant_option o where o.id = variant.variant_option_id),
        (
            select coalesce(b.last_seen_snapshot ->> 'size_name', b.last_seen_snapshot ->> 'name')
            from catalog.variant_binding b where b.variant_id = variant.id
        )
    );
$$;

comment on function catalog.variant_name is 'A variant''s own name, its axis value''s, or iiko''s.';

grant execute on function catalog.variant_name to vitrina_staff;
