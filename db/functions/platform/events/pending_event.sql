create view platform.pending_event as
select
    coalesce((e.headers ->> 'caused_at')::timestamptz, e.enqueued_at) as caused_at,
    e.message ->> 'handler' as handler,
    e.headers ->> 'error' as error,
    e.message
from (
    select * from pgmq.q_events
    union all
    select * from pgmq.q_urgent_events
    union all
    select * from pgmq.q_order_events
) as e;

comment on view platform.pending_event is 'Events not yet handled, with the time of their cause.';
