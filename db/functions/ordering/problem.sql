create view ordering.problem as
select
    restaurant_id,
    reason as code,
    format(
        case reason
            when 'TILL_ASLEEP' then 'Its terminal group has been asleep since %s, so it takes no orders.'
            else 'Its till has been offline since %s, so it takes no orders.'
        end,
        date_trunc('second', since)
    ) as message
from ordering.outage
where reason in ('TILL_ASLEEP', 'TILL_OFFLINE');

comment on view ordering.problem is
'The tills that cost orders now, in plain words. Other outages are problems of a key, or of the system.';

call platform.share_views('ordering.problem');
