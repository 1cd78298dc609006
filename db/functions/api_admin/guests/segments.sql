create view api_admin.segments with (security_invoker) as
select
    s.code,
    platform.say('SEGMENT.' || lower(s.code)) as name,
    platform.say(
        'SEGMENT_RULE.' || lower(s.code),
        jsonb_build_object('orders', r.regular_orders, 'days', r.lapsed_days)
    ) as definition,
    c.guests,
    c.counted_at,
    c.is_counting is true as is_counting
from crm.segment as s
cross join crm.segment_rule as r
left join crm.segment_count as c on s.code = c.segment
where platform.require('guests.export')
order by s.place;

comment on view api_admin.segments is 'Each segment, with how many of its guests may be sent advertising.';

grant select on api_admin.segments to vitrina_admin;
