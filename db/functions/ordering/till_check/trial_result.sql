create view ordering.trial_result with (security_invoker) as
select
    t.till_check_id,
    k.position,
    t.kind,
    platform.say('TRIAL_ASSUMPTION.' || lower(k.kind)) as assumption,
    coalesce(t.finding, case
        when t.order_id is null then 'SKIPPED'
        when o.failure_code in ('REJECTED', 'DISH_UNAVAILABLE') then 'REFUSED'
        when o.failure_code is not null then 'NOT_SENT'
        when o.status in ('COMPLETED', 'CANCELLED') or o.send_by < now() - interval '2 minutes'
            then 'UNKNOWN'
    end) as finding,
    t.order_id,
    ordering.shown_lines(t.order_id) -> 0 as line,
    platform.minor_units(o.total) as total,
    platform.minor_units(t.till_total) as till_total,
    c.iiko_error
from ordering.till_trial as t
inner join ordering.trial_kind as k on t.kind = k.kind
left join ordering."order" as o on t.order_id = o.id
left join ordering.contact as c on t.order_id = c.order_id;

comment on view ordering.trial_result is 'Each trial as it stands. Its finding is null while it runs.';

grant select on ordering.trial_result to vitrina_staff;
