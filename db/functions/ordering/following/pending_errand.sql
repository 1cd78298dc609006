create view ordering.pending_errand as
select
    o.id as order_id,
    o.restaurant_id,
    needed.kind,
    needed.due_at
from ordering."order" as o
left join ordering.till_trial as t on o.id = t.order_id and o.status <> 'FAILED' and t.next_call is not null
cross join
    lateral (
        values
        (t.next_call, t.due_at, t.order_id is not null),
        ('CANCEL_STATUS', o.cancel_due_at, o.cancel_command_id is not null),
        (
            case when o.must_look_before_cancel then 'CANCEL_LOOK' else 'CANCEL' end,
            coalesce(o.cancel_due_at, o.status_at),
            o.cancels_left > 0 and o.cancel_command_id is null
            and (o.till_check_id is not null and t.order_id is null or ordering.is_unwanted(o))
            -- A pre-order can wait for a till that is off for the night.
            and not (ordering.rests_until(o) > now() is true and exists (
                select from iiko_import.silent_till as s
                where s.restaurant_id = o.restaurant_id
            ))
        )
    ) as needed (kind, due_at, is_needed)
where o.followed_until > now() and o.kitchen_status is not null and needed.is_needed;

comment on view ordering.pending_errand is 'The calls that single orders need once a till has them.';
