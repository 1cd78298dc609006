create function launch.list_fresh_versions()
returns jsonb
language plpgsql stable security definer
set search_path = ''
as $$
declare
    target text;
    own jsonb;
    versions jsonb := '{}'::jsonb;
begin
    for target in
        select t.name from platform.changeable_table t
        join pg_attribute a on a.attrelid = t.name::regclass and a.attname = 'version'
        where t.name not like 'media.%'
    loop
        execute format('select jsonb_object_agg(id, version) from %s where updated_at = now()', target)
        into own;
        versions := versions || jsonb_strip_nulls(jsonb_build_object(target, own));
    end loop;
    return versions;
end;
$$;

comment on function launch.list_fresh_versions is
'The versions of the records that this transaction has edited, by table and id.';

grant execute on function launch.list_fresh_versions to vitrina_admin;
