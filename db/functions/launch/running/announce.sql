create function launch.announce(of_launch bigint)
returns void
language sql
return platform.publish('launch_changed', jsonb_build_object('launch_id', of_launch));

comment on function launch.announce is 'Has people told how a launch stands.';
