create view api_admin.launches with (security_invoker) as
select
    l.*,
    w.problem,
    (
        select count(*) from launch.change as c
        where c.launch_id = l.id
    ) as change_count,
    l.status in ('DRAFT', 'SCHEDULED') as is_open,
    launch.is_undone(l) as is_undone
from launch.launch as l
left join launch.warning as w on l.id = w.launch_id
where platform.require('catalog.read')
order by l.id desc;

comment on view api_admin.launches is
'Launches, newest first. "problem" is what its next step would meet, and "failure" what its last one met.';

grant select on api_admin.launches to vitrina_admin;
