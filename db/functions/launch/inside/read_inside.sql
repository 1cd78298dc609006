create function launch.read_inside(of_launch bigint, listed anyarray, tables text, query text default null)
returns anyarray
language plpgsql
as $$
declare
    shape pg_type := (
        select e from pg_type a join pg_type e on e.oid = a.typelem where a.oid = pg_typeof(listed)
    );
    -- The API filters the result anyway. This only spares a page about one record from listing them all.
    wanted text[] := regexp_match(
        platform.request_header('x-query'),
        '(?:^|&)(id|product_id|variant_id|restaurant_id)=eq\.(\d{1,15})(?:&|$)'
    );
begin
    perform launch.enter(of_launch) where not exists (
        select from launch.launch l
        where l.id = of_launch and l.status in ('DRAFT', 'SCHEDULED')
            and not exists (select from launch.change c where c.launch_id = l.id and c.entity_type ~ tables)
    );
    execute format(
        'select array(select v from %s v where %s)', coalesce(query, shape.oid::regtype::text), coalesce((
            select format('v.%I = %L', a.attname, wanted[2]) from pg_attribute a
            where a.attrelid = shape.typrelid and a.attname = wanted[1]
        ), 'true')
    ) into listed;
    raise sqlstate 'VL000';
exception when sqlstate 'VL000' then
    return listed;
end;
$$;

comment on function launch.read_inside is
'The rows of a view, whose type "listed" has, as they would be with a launch. The launch is entered only '
'if it changes a table whose name matches "tables".';

grant execute on function launch.read_inside to vitrina_admin;
