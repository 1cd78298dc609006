create function ordering.record_reports(of_restaurant bigint, listed jsonb)
returns void
language sql
as $$
    select ordering.record_report(o.id, info)
    from jsonb_array_elements(listed) info
    join ordering."order" o on o.iiko_order_id = iiko_import.json_uuid(info -> 'id')
    where o.restaurant_id = of_restaurant;
$$;

comment on function ordering.record_reports is
'Takes what iiko says of a restaurant''s orders, if they are ours.';
