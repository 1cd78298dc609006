create function launch.is_undone(listed launch.launch)
returns boolean
language sql stable security definer
set search_path = ''
return catalog.is_undone(coalesce(listed.end_request_id, listed.start_request_id));

comment on function launch.is_undone is 'Whether somebody has undone the last step that a launch took.';

grant execute on function launch.is_undone to vitrina_admin;
