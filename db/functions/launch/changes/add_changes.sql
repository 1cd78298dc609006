create function launch.add_changes(of_launch bigint, added catalog.change[])
returns void
language sql security definer
set search_path = ''
as $$
    select launch.lock_launch(of_launch, '{DRAFT,SCHEDULED}'), catalog.require_permissions(added);
    select launch.store_changes(of_launch, catalog.merge_changes(launch.changes_of(of_launch) || added));
    select platform.record_action(
        'UPDATE', 'launch.launch', of_launch::text,
        jsonb_build_object('added_changes', jsonb_build_object('before', null, 'after', cardinality(added)))
    )
    where cardinality(added) > 0;
$$;

comment on function launch.add_changes is 'Adds changes to a launch, after those that it has.';

grant execute on function launch.add_changes to vitrina_admin;
