create function find_orders(
    query text, restaurant_id bigint default null, placed_from timestamptz default null,
    placed_before timestamptz default null
)
returns jsonb
language plpgsql
as $$
declare
    found_ids bigint[];
begin
    perform platform.require('orders.read');
    found_ids := ordering.find_orders(
        query,
        case when restaurant_id is not null then platform.visible('restaurant.restaurant', restaurant_id) end,
        case when placed_from > placed_before then 'empty' else tstzrange(placed_from, placed_before) end, 201
    );
    perform crm.audit_phone('FIND_ORDERS', query);
    return jsonb_build_object('order_ids', found_ids[:200], 'has_more', cardinality(found_ids) > 200);
end;
$$;

comment on function find_orders is
'The ids of the newest 200 orders with this number, name or phone, and whether there are more. Digits, '
'however spaced, find either number of an order, and four or more find a part of a phone. A search by a '
'whole phone is audited.';

grant execute on function find_orders to vitrina_staff;
