create function api_admin.attach_pictures(file_ids bigint[], names text[], dry_run boolean default false)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select platform.invalid('names', 'INVALID_VALUE.picture_names')
    where cardinality(names) is distinct from cardinality(file_ids) or cardinality(names) > 1000
        or exists (select from unnest(names) n where n is null or length(n) > 300);

    select case when dry_run is not true or not exists (
        select from media.file f
        where f.id = any(file_ids) and f.state = 'PENDING' and f.error is null
            and f.created_at > now() - interval '30 minutes'
    ) then (
        select coalesce(jsonb_agg(to_jsonb(r)), '[]')
        from catalog.attach_pictures_by_name(to_jsonb(array(
            select jsonb_build_object('path', f.name, 'id', f.id) from unnest(file_ids, names) f (id, name)
        )), dry_run is true) r
    ) end;
$$;

comment on function api_admin.attach_pictures is
'Attaches uploaded pictures to the products that their file names name, and says what became of each. '
'A dry run gives null while they are being read.';

grant execute on function api_admin.attach_pictures to vitrina_admin;
