create function catalog.describe_uses(target regclass, row_id bigint)
returns text
language sql stable
as $$
    with named as (
        select c.name from catalog.category c where target = 'catalog.grid'::regclass and c.grid_id = row_id
        union
        select p.name
        from catalog.variant_option o
        join catalog.product_variant v on v.variant_option_id = o.id
        join catalog.product p on p.id = v.product_id
        where (target, row_id) in (
            ('catalog.variant_option'::regclass, o.id), ('catalog.variant_axis'::regclass, o.axis_id)
        )
    )
    select platform.say(
        case when count(*) = 1 then 'IN_USE.by_one' when count(*) > 1 then 'IN_USE.by_several' end,
        jsonb_build_object('name', min(n.name), 'others', count(*) - 1)
    )
    from named n;
$$;

comment on function catalog.describe_uses is
'Says which categories show a grid, or which products use an axis.';

grant execute on function catalog.describe_uses to vitrina_admin;
