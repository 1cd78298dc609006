create view order_settings with (security_invoker) as
select
    r.id as restaurant_id,
    (select restaurant.titles()) ->> r.id::text as restaurant_name,
    r.status as restaurant_status,
    coalesce(r.is_enabled, false) as is_enabled,
    coalesce(r.offers_pickup, true) as offers_pickup,
    coalesce(r.offers_courier, true) as offers_courier,
    coalesce(r.till_adds_fee, false) as till_adds_fee,
    r.hours,
    coalesce(r.preorder_days, 4) as preorder_days,
    coalesce(r.lead_minutes, 30) as lead_minutes,
    r.slot_cap,
    coalesce(r.version, 0) as version,
    r.pickup_order_type_id,
    r.courier_order_type_id,
    r.payment_type_ids,
    case when r.paused_until > now() then r.paused_until end as paused_until,
    (select t.is_open from ordering.terms(r.id) as t) as is_open,
    (select t.reason from ordering.terms(r.id) as t) as reason,
    (select t.opens_at from ordering.terms(r.id) as t) as opens_at,
    (select t.services from ordering.terms(r.id) as t) as services,
    (select t.payment_types from ordering.terms(r.id) as t) as payment_types,
    to_jsonb(array(
        select to_jsonb(x) - 'restaurant_id' from iiko_import.order_type as x
        where x.restaurant_id = r.id
        order by x.name
    )) as iiko_order_types,
    to_jsonb(array(
        select to_jsonb(x) - 'restaurant_id' || jsonb_build_object('kind', upper(x.kind))
        from iiko_import.receipt_payment_type as x
        where x.restaurant_id = r.id
        order by x.name
    )) as iiko_payment_types,
    r.online_payment_type_id,
    coalesce(r.allows_test_payments, false) as allows_test_payments,
    (
        select p.obstacle from ordering.online_payment as p
        where p.restaurant_id = r.id
    ) as online_payment_obstacle,
    (
        select p.is_test from ordering.online_payment as p
        where p.restaurant_id = r.id
    ) as is_test_shop,
    to_jsonb(array(
        select to_jsonb(x) - 'restaurant_id' - 'kind' from iiko_import.external_payment_type as x
        where x.restaurant_id = r.id
        order by x.name
    )) as iiko_online_payment_types,
    (
        select c.legal_entity_id from franchise.iiko_connection as c
        where c.id = r.iiko_connection_id
    ) as legal_entity_id,
    ordering.legal_gaps(r.id) as legal_gaps,
    r.marketing_source_id,
    to_jsonb(array(
        select to_jsonb(x) - 'restaurant_id' from iiko_import.marketing_source as x
        where x.restaurant_id = r.id
        order by x.name
    )) as iiko_marketing_sources,
    o.source_data -> 'marketingSourceRequiredInDelivery' = 'true' is true as is_marketing_source_required,
    array_remove(array[
        case when r.till_adds_fee is not true then 'till_adds_fee' end,
        case
            when
                r.marketing_source_id is null
                and o.source_data -> 'marketingSourceRequiredInDelivery' = 'true' is not true
                then 'marketing_source_id'
        end,
        case when coalesce(r.lead_minutes, 30) = 30 then 'lead_minutes' end,
        case when r.slot_cap is null then 'slot_cap' end
    ], null) as folded_fields
-- Ordered in a subquery, so that the costly columns are made only for the rows of a page.
from (
    select
        place.id,
        place.status,
        place.iiko_connection_id,
        place.iiko_organization_id,
        s.*
    from restaurant.restaurant as place
    left join ordering.restaurant_setting as s on place.id = s.restaurant_id
    where platform.require('restaurant.read')
    order by place.id
) as r
left join iiko_import.organization as o
    on (r.iiko_connection_id, r.iiko_organization_id) = (o.connection_id, o.id);

comment on view order_settings is
'Each restaurant''s ordering: its settings, whether it is open now, and what iiko offers to choose from. '
'online_payment_obstacle is NO_SHOP, SHOP_REFUSED, TEST_SHOP, NO_PAYMENT_TYPE, NO_RECEIPT, RECEIPTS_ON or '
'RECEIPTS_OFF. Of iiko_payment_types, those with is_usual are offered until staff choose. '
'folded_fields are the advanced settings that are at their defaults and need no attention.';

grant select on order_settings to vitrina_staff;
