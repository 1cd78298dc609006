create function iiko_import.announce_orders(key_id bigint, events jsonb)
returns void
language plpgsql
set lock_timeout = '200ms'
as $$
begin
    perform platform.handle_now(
        'orders_reported', jsonb_build_object('restaurant_id', r.id, 'orders', jsonb_agg(news)),
        'order_events'
    )
    from jsonb_path_query(
        events, '$[*] ? (@.eventType == "DeliveryOrderUpdate" || @.eventType == "DeliveryOrderError")'
    ) event
    cross join jsonb_extract_path(event, 'eventInfo') info
    cross join jsonb_build_object(
        'id', info -> 'id', 'creationStatus', info -> 'creationStatus', 'timestamp', info -> 'timestamp',
        'order', jsonb_build_object(
            'status', info #> '{order,status}', 'number', info #> '{order,number}',
            'sum', info #> '{order,sum}'
        )
    ) news
    join restaurant.restaurant r on r.iiko_connection_id = key_id
        and r.iiko_organization_id = iiko_import.json_uuid(event -> 'organizationId')
    join iiko_import.order_terms t on t.restaurant_id = r.id
    where not platform.has_long_number(news)
    group by r.id order by r.id;
end;
$$;

comment on function iiko_import.announce_orders is
'Has what a webhook says of orders taken at once, or else queued, with nothing of their guests.';
