create function catalog.find_rival_cells(edits catalog.sheet_cell[])
returns setof catalog.broken_rule
language sql stable
as $$
    with edit as materialized (
        select e.key, e.field, e.value, b.row_id from unnest(edits) e join catalog.exported_row b using (key)
        where e.field in ('slug', 'is_default') and e.problem is null
    ),
    slug as (
        select e.key, count(*) over (partition by coalesce(e.value #>> '{}', p.slug)) as holders
        from catalog.product p left join edit e on e.row_id = p.id and e.field = 'slug'
    ),
    main as (
        select e.key, count(*) over (partition by v.product_id) as holders
        from edit e join catalog.product_variant v on v.id = e.row_id
        where e.field = 'is_default' and e.value = 'true'
    )
    select s.key, 'slug', 'ALREADY_EXISTS.product_slug_key' from slug s
    where s.key is not null and s.holders > 1
    union all
    select m.key, 'is_default', 'BAD_CELL.two_defaults' from main m where m.holders > 1;
$$;

comment on function catalog.find_rival_cells is
'The cells that want a slug, or the default, as another does.';
