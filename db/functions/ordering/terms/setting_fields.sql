create type ordering.setting_fields as (
    is_enabled boolean,
    offers_pickup boolean,
    offers_courier boolean,
    till_adds_fee boolean,
    hours jsonb,
    pickup_order_type_id uuid,
    courier_order_type_id uuid,
    payment_type_ids uuid [],
    online_payment_type_id uuid,
    allows_test_payments boolean,
    marketing_source_id uuid,
    preorder_days integer,
    lead_minutes integer,
    slot_cap integer
);
create domain ordering.setting_fields_json as jsonb;

comment on type ordering.setting_fields is 'Null hours mean always, and null types leave the choice to iiko.';
