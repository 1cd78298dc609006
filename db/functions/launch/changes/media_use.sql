create view launch.media_use with (security_invoker) as
select
    p.file_id,
    'launch' as kind,
    l.id,
    l.name
from launch.picture as p inner join launch.launch as l on p.launch_id = l.id;

comment on view launch.media_use is 'The files that launches are going to need.';

grant select on launch.media_use to vitrina_admin;
