create view launch.news as
select
    l.id,
    l.name,
    case
        when l.failure is not null and l.status = 'LIVE' then 'LAUNCH_NOT_ENDED'
        when l.failure is not null then 'LAUNCH_FAILED'
        when w.problem is not null and l.status = 'LIVE' then 'LAUNCH_END_AT_RISK'
        when w.problem is not null then 'LAUNCH_AT_RISK'
        else 'LAUNCH_' || l.status
    end as type,
    coalesce(l.failure, w.problem) is not null as is_bad
from launch.launch as l
left join launch.warning as w on l.id = w.launch_id;

comment on view launch.news is 'How each launch stands, as people are told of it.';
