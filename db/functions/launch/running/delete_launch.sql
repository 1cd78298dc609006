create function launch.delete_launch(of_launch bigint, version integer)
returns void
language sql security definer
set search_path = ''
as $$
    select platform.invalid('version', 'REQUIRED.version') where version is null;
    select launch.lock_launch(of_launch, '{DRAFT,SCHEDULED,ENDED}', version);
    delete from storefront.plan p where p.launch_id = of_launch;
    delete from launch.launch l where l.id = of_launch;
    select launch.request_rehearsal(), launch.announce(of_launch);
$$;

comment on function launch.delete_launch is 'Deletes a launch that is not live, with its changes and links.';

grant execute on function launch.delete_launch to vitrina_admin;
