create view catalog.logo with (security_invoker) as
select nullif(s.value, '')::bigint as file_id from platform.setting as s
where s.key = 'site_logo';

comment on view catalog.logo is 'The file that the setting site_logo names.';

grant select on table catalog.logo to vitrina_admin;
