-- A shape is "Name": [description, body]. A body is a type, a list of an enum's values, or fields.
-- A shape's long description is a list of lines.
-- A field is "name": type, or "name": [type, example, description]. A null example is made from the type.
-- "name?" may be absent, and "..." takes another shape's fields.
-- A type is as in TypeScript, plus integer, uuid, date, date-time, and Name{} for a map.
create function api_service.shapes()
returns jsonb
language sql immutable
return api_service.common_shapes() || api_service.restaurant_shapes() || api_service.menu_shapes()
|| api_service.promotion_shapes() || api_service.cart_shapes() || api_service.order_shapes()
|| api_service.guest_shapes() || api_service.site_shapes() || api_service.notice_shapes()
|| api_service.error_shapes();

comment on function api_service.shapes is 'All the JSON that storefronts and guests send and get.';
