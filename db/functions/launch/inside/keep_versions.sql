create function launch.keep_versions(of_launch bigint, versions jsonb)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    part record;
begin
    for part in select * from jsonb_each(versions) loop
        execute format(
            'insert into launch.version_lead (launch_id, entity_type, id, lead)
             select $1, $2, v.key::bigint, v.value::integer - coalesce(t.version, 0)
             from jsonb_each_text($3) v left join %s t on t.id = v.key::bigint
             on conflict (launch_id, entity_type, id) do update set lead = excluded.lead', part.key::regclass
        ) using of_launch, part.key, part.value;
    end loop;
end;
$$;

comment on function launch.keep_versions is
'Has records keep, inside a launch, the versions that an edit there gave them.';

grant execute on function launch.keep_versions to vitrina_admin;
