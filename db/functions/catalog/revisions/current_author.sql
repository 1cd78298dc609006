create function catalog.current_author()
returns text
language sql stable
return coalesce(platform.context('actor'), 'sql:' || session_user);

comment on function catalog.current_author is 'Who is acting, as the audit log names them.';

grant execute on function catalog.current_author to vitrina_staff;
