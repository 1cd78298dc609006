create function ordering.record_reports(of_restaurant bigint, listed jsonb)
returns void
language plpgsql
as $$
begin
    perform ordering.record_report(o.id, info)
    from jsonb_array_elements(listed) info
    join ordering."order" o on o.iiko_order_id = iiko_import.json_uuid(info -> 'id')
    -- Every poll lists all open orders, and most say just what is known.
    where o.restaurant_id = of_restaurant and not exists (
        select from ordering.kitchen_stage s
        where s.status = o.kitchen_status and info #>> '{order,status}' = any(s.iiko_statuses)
            and info -> 'timestamp' = to_jsonb(o.kitchen_total_as_of)
            and info #> '{order,sum}' = to_jsonb(o.kitchen_total)
    );
end;
$$;

comment on function ordering.record_reports is
'Takes what iiko says of a restaurant''s orders, if they are ours.';
