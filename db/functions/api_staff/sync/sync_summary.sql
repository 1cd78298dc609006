-- Loaded after api_admin.restaurants, api_admin.problems,
-- api_franchise.restaurants and api_franchise.problems.
create view sync_summary with (security_invoker) as
select
    counted.open,
    counted.behind,
    counted.held,
    case
        when
            counted.behind + counted.held > 0
            or exists (
                select 1 from problems as p
                where p.code <> 'FRANCHISEE_DISABLED'
            )
            then 'TROUBLE'
        when
            exists (
                select 1 from platform.process_health as h
                where h.beat_at is not null and not h.is_alive
            )
            then 'STOPPED'
        when counted.open = 0 then 'NONE_OPEN'
        when counted.waiting > 0 then 'WAITING'
        else 'OK'
    end as verdict
from (
    select
        count(*) filter (where is_public) as open,
        count(*) filter (where sync_state in ('STALE', 'FAILING')) as behind,
        count(*) filter (where sync_state = 'HELD') as held,
        count(*) filter (where sync_state = 'WAITING') as waiting
    from restaurants
) as counted
where platform.require('restaurant.read');

comment on view sync_summary is
'One row: how many restaurants are open, behind iiko or held. Its verdict is OK only if nothing is amiss. '
'Otherwise it is WAITING, NONE_OPEN, STOPPED or TROUBLE.';

grant select on sync_summary to vitrina_staff;
