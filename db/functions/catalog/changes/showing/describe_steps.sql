create function catalog.describe_steps(
    steps catalog.change[], skipped integer, out total integer, out page jsonb
)
language plpgsql stable
as $$
declare
    known jsonb := catalog.known_names(steps);
begin
    with step as materialized (
        select s.*, x.subject, t.rank
        from unnest(steps) s
        join catalog.find_subjects(steps) x using (entity_type, entity_id)
        join platform.changeable_table t on t.name = s.entity_type
    ),
    subject as materialized (
        select s.subject as id, split_part(s.subject, ':', 1) as type,
            split_part(s.subject, ':', 2) as row_id,
            array_agg(
                (s.entity_type, s.entity_id, s.before, s.after)::catalog.change order by s.rank, s.entity_id
            )
                filter (where s.entity_type <> 'catalog.grid_product_item'
                    or s.subject not like 'catalog.product:%'
                    or s.before is not null and s.after is not null) as own
        from step s group by s.subject
    ),
    shown as materialized (
        select *, row_number() over (
            order by s.type <> 'catalog.product', s.type, length(s.row_id), s.row_id
        ) as place
        from subject s order by place offset skipped limit 25
    )
    select (select count(*) from subject), coalesce(jsonb_agg(jsonb_build_object(
        'subject', s.id, 'entity_type', s.type, 'entity_id', s.row_id,
        'name', catalog.name_row(s.type, s.row_id, known),
        'picture', media.thumbnail_url(case s.type
            when 'media.file' then s.row_id::bigint
            when 'catalog.product' then (
                select min(i.media_id) from catalog.product_image i
                where i.product_id = s.row_id::bigint and i.role = 'MAIN' and i.variant_id is null
            )
        end),
        'change_count', coalesce(cardinality(s.own), 0),
        'changes', array(select catalog.describe_step(c, known) from unnest(s.own[:20]) c)
    ) order by s.place), '[]')
    into total, page from shown s;
end;
$$;

comment on function catalog.describe_steps is
'How many products, categories and so on the steps touch, and 25 of them, each with up to 20 of its steps.';
