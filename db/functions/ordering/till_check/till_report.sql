create view ordering.till_report with (security_invoker) as
select
    c.id,
    c.restaurant_id,
    c.started_at,
    case
        when c.error is not null then 'NOT_RUN'
        when c.sent_at is null
            then case when c.started_at > now() - interval '2 minutes' then 'RUNNING' else 'NOT_RUN' end
        when tried.is_running or left_over.is_being_cancelled then 'RUNNING'
        when tried.is_sound and left_over.orders is null then 'PASSED'
        else 'FAILED'
    end as status,
    coalesce(platform.say(c.error), case
        when c.sent_at is null and c.started_at <= now() - interval '2 minutes'
            then platform.say('TILL_CHECK.not_taken')
    end) as error,
    coalesce(tried.trials, '[]') as trials,
    coalesce(left_over.orders, '[]') as uncancelled_orders
from ordering.till_check as c
cross join
    lateral (
        select
            bool_or(t.finding is null) as is_running,
            bool_and(t.finding in ('PASSED', 'SKIPPED')) as is_sound,
            jsonb_agg(
                to_jsonb(t) - '{till_check_id,position}'::text[]
                || jsonb_build_object('message', coalesce(
                    platform.say('TRIAL_FINDING.' || lower(t.finding || '_' || t.kind)),
                    platform.say('TRIAL_FINDING.' || lower(t.finding))
                ))
                order by t.position
            ) as trials
        from ordering.trial_result as t
        where t.till_check_id = c.id and c.error is null
    ) as tried
cross join
    lateral (
        select
            bool_or(
                o.status <> 'FAILED' and not o.has_cancel_failed
                and coalesce(o.cancel_sent_at, o.send_by) > now() - interval '1 minute'
            ) as is_being_cancelled,
            jsonb_agg(
                jsonb_build_object('id', o.id, 'kitchen_number', o.kitchen_number, 'error', k.cancel_error)
                order by o.id
            ) as orders
        from ordering."order" as o
        left join ordering.contact as k on o.id = k.order_id
        where
            o.till_check_id = c.id and o.kitchen_status is distinct from 'CANCELLED'
            and (o.status <> 'FAILED' or ordering.needs_attention(o))
    ) as left_over;

comment on view ordering.till_report is
'Each till check: RUNNING, PASSED, FAILED or NOT_RUN, with its trials and the orders that a till still has.';

grant select on ordering.till_report to vitrina_staff;
