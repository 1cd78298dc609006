create function ordering.offered_order_types(d iiko_import.delivery_terms)
returns table (service text, id uuid)
language sql stable
as $$
    select distinct on (t.service) t.service, t.id
    from iiko_import.order_type t join ordering.restaurant_setting s using (restaurant_id)
    where t.restaurant_id = d.restaurant_id and case t.service
        when 'PICKUP' then s.offers_pickup and d.has_pickup and t.id = coalesce(s.pickup_order_type_id, t.id)
        else s.offers_courier and d.has_courier and t.id = coalesce(s.courier_order_type_id, t.id)
            and not ordering.lacks_fee_prices(d)
    end
    order by t.service, t.is_default desc,
        -- Every iiko comes with these two. A type that was added later is often an aggregator's.
        t.id in ('5b1508f9-fe5b-d6af-cb8d-043af587d5c2', '76067ea3-356f-eb93-9d14-1fa00d082c4e') desc,
        t.name, t.id;
$$;

comment on function ordering.offered_order_types is
'The order type of each service in a restaurant: the chosen one, iiko''s default, or its stock one.';
