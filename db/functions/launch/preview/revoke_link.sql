create function launch.revoke_link(link_id bigint)
returns void
language sql security definer
set search_path = ''
as $$
    select platform.visible('launch.link', link_id);
    delete from launch.link k where k.id = link_id;
$$;

comment on function launch.revoke_link is 'Ends a link before it expires.';

grant execute on function launch.revoke_link to vitrina_admin;
