create function catalog.attach_pictures_by_name(files jsonb, is_dry_run boolean default false)
returns table (
    path text, file_id bigint, product_id bigint, product text, product_name text, role text, problem text
)
language plpgsql security definer
set search_path = ''
as $$
declare
    claim record;
    results jsonb[] := '{}'::jsonb[];
begin
    begin
        perform catalog.begin_edit();
        for claim in
            with given as materialized (
                select * from rows from (jsonb_to_recordset(files) as (path text, id bigint, problem text))
                with ordinality f (path, id, problem, number)
            ),
            listed as (
                select array_agg(g.path order by g.number) as paths, array_agg(g.id order by g.number) as ids,
                    array_agg(regexp_replace(g.path, '^.*/|\.[^./]*$', '', 'g') order by g.number) as names
                from given g
            )
            select m.*, g.path, g.problem
            from listed l
            cross join catalog.match_files_to_products(l.paths, l.names, l.ids) with ordinality m
            join given g on g.number = m.number order by m.ordinality
        loop
            select null, null, claim.problem into product, role, problem;
            begin
                select * into product, role
                from catalog.attach_picture_by_name(
                    claim.file_id, claim.product_ids, claim.role, claim.rivals
                )
                where claim.problem is null;
            exception when sqlstate 'PT409' or sqlstate 'PT422' then
                get stacked diagnostics problem = pg_exception_detail;
            end;
            results[claim.number] := jsonb_build_object(
                'path', claim.path, 'file_id', claim.file_id, 'slug', product, 'role', role,
                'problem', problem
            );
        end loop;
        if is_dry_run then
            raise sqlstate 'VR000';
        end if;
    exception when sqlstate 'VR000' then
        null;
    end;
    return query
    select r ->> 'path', (r ->> 'file_id')::bigint, p.id, p.slug, p.name, r ->> 'role', r ->> 'problem'
    from unnest(results) with ordinality x (r, number) left join catalog.product p on p.slug = r ->> 'slug'
    order by x.number;
end;
$$;

comment on function catalog.attach_pictures_by_name is
'Attaches each of [{path, id}] to the product that it is named after, as one edit, and says how each fared. '
'A file that could not be uploaded has a problem instead of an id.';

grant execute on function catalog.attach_pictures_by_name to vitrina_admin;
