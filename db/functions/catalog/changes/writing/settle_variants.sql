create function catalog.settle_variants(steps catalog.change[])
returns void
language sql
as $$
    select catalog.check_axis_values(array(
        select (s.after ->> 'product_id')::bigint from unnest(steps) s
        where s.before is not null and (s.before -> 'variant_option_id', s.before -> 'enabled')
                <> (s.after -> 'variant_option_id', s.after -> 'enabled')
            or s.before is null and s.after ->> 'product_id' in (
                select p.id::text from catalog.product p where p.created_at < now()
            )
    ));
$$;

comment on function catalog.settle_variants is 'Holds the variants that join others to the rule of one axis.';
