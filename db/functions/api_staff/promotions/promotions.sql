create view promotions with (security_invoker) as
with clocks as (
    select
        coalesce(min(now() at time zone r.timezone), now() at time zone 'UTC') as earliest,
        coalesce(max(now() at time zone r.timezone), now() at time zone 'UTC') as latest
    from restaurant.restaurant as r
    where r.status = 'ACTIVE'
)

select
    p.id,
    p.version,
    p.franchisee_id,
    (
        select f.name from franchise.franchisee as f
        where f.id = p.franchisee_id
    ) as franchisee_name,
    p.name,
    p.description,
    p.enabled,
    p.combines,
    p.kind,
    p.percent,
    p.amount,
    p.max_discount,
    p.nth,
    p.price,
    p.slots,
    p.gift_variant_ids,
    p.variant_ids,
    p.product_ids,
    p.category_ids,
    p.tag_ids,
    p.needs_code,
    p.code,
    p.restaurant_ids,
    p.cities,
    p.service,
    catalog.format_date('starts_at', p.starts_at, p.local_starts_at) #>> '{}' as starts_at,
    catalog.format_date('ends_at', p.ends_at, p.local_ends_at) #>> '{}' as ends_at,
    p.hours,
    p.min_total,
    p.is_first_order,
    p.birthday_days,
    p.uses_per_guest,
    p.max_uses,
    p.budget,
    x.is_in_menu,
    case
        when not p.enabled then 'OFF'
        when p.ends_at <= now() or p.local_ends_at <= clocks.earliest then 'ENDED'
        when p.starts_at > now() or p.local_starts_at > clocks.latest then 'SCHEDULED'
        else coalesce(x.shortage, 'LIVE')
    end as status,
    platform.may('promotions.write') and platform.is_in_scope(p.franchisee_id) as is_editable,
    figures.uses,
    figures.cost,
    figures.revenue,
    p.created_at,
    p.updated_at
from pricing.promotion as p
inner join pricing.rule as x on p.id = x.id
cross join clocks
cross join
    lateral (
        select
            coalesce(sum(t.uses), 0) as uses,
            coalesce(sum(t.cost), 0)::bigint as cost,
            coalesce(sum(t.revenue), 0)::bigint as revenue
        from pricing.tally as t
        where t.promotion_id = p.id
    ) as figures
where platform.require('promotions.read')
order by p.id desc;

comment on view promotions is
'Promotions, newest first, with their uses, cost and revenue in the restaurants that the reader may see. '
'The status is OFF, SCHEDULED, LIVE, ENDED, USED_UP or BUDGET_LOW.';

grant select on promotions to vitrina_staff;
