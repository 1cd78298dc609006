create view pricing.till_problem with (security_invoker) as
select
    s.restaurant_id,
    'NO_DISCOUNT_TYPE' as code,
    platform.say('DISCOUNT_TYPE.' || lower(s.state)) as message
from pricing.discount_state as s
where s.state not in ('READY', 'NOT_FETCHED') and exists (
    select from pricing.rule as r
    where
        r.enabled and coalesce(r.restaurants @> s.restaurant_id, true)
        and coalesce(r.ends_at, r.local_ends_at at time zone 'UTC', 'infinity') > now()
);

comment on view pricing.till_problem is
'The restaurants that cannot offer a promotion that is meant for them.';

grant select on pricing.till_problem to vitrina_staff;
