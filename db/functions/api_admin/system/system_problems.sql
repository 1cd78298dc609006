create view api_admin.system_problems with (security_invoker) as
select * from platform.problem
where platform.require('settings.read')
order by subject;

comment on view api_admin.system_problems is 'A dead worker or scheduler, and messages set aside.';

grant select on api_admin.system_problems to vitrina_admin;
