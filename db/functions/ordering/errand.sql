create view ordering.errand as
-- A failed order that turned up is withdrawn until cooking begins: its guest may have ordered again.
select
    id as order_id,
    restaurant_id,
    'CANCEL' as kind,
    coalesce(cancel_due_at, status_at) as due_at
from ordering."order"
where
    followed_until > now() and status = 'FAILED' and kitchen_status in ('RECEIVED', 'ACCEPTED')
    and cancels_left > 0
union all
select
    id,
    restaurant_id,
    'CANCEL_STATUS' as kind,
    cancel_due_at
from ordering."order"
where followed_until > now() and cancel_command_id is not null;

comment on view ordering.errand is 'The calls that single orders need once a till has them.';
