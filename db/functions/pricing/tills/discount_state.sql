create view pricing.discount_state with (security_invoker) as
select
    r.id as restaurant_id,
    d.id as discount_type_id,
    d.min_total,
    case
        when d.id is not null then 'READY'
        when l.restaurant_id is null then 'NOT_FETCHED'
        when l.refused_at is not null then 'REFUSED'
        when exists (
            select from iiko_import.discount_type as t
            where t.restaurant_id = r.id
        ) then 'NOT_CHOSEN'
        else 'MISSING'
    end as state
from restaurant.restaurant as r
left join iiko_import.discount_list as l on r.id = l.restaurant_id
left join lateral pricing.till_discount(r.id) as d on true
where r.status = 'ACTIVE';

comment on view pricing.discount_state is 'Whether each restaurant''s till can take a promotion, or why not.';

grant select on pricing.discount_state to vitrina_staff;
