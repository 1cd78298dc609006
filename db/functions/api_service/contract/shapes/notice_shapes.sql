create function api_service.notice_shapes()
returns jsonb
language sql immutable
return $${
"ChangedMenu": ["A restaurant whose menu or details have changed.", {
    "slug": ["string", "tsentr"],
    "revision": ["integer", 43],
    "is_open": ["boolean", true, "False if it has left the site."]
}],
"ChangedMenus": ["Up to 500, each once.", {"restaurants": "ChangedMenu[]"}],
"MenuNotice": ["Menus have changed.", {
    "type": ["'menu.changed'", "menu.changed"], "timestamp": "date-time", "data": "ChangedMenus"
}],
"ChangedOrder": ["An order that was placed, or whose status has changed.", {
    "id": ["integer", 7], "restaurant": ["string", "tsentr"], "status": ["OrderStatus", "COOKING"]
}],
"ChangedOrders": ["Up to 500, each once.", {"orders": "ChangedOrder[]"}],
"OrderNotice": ["Orders have moved.", {
    "type": ["'order.changed'", "order.changed"], "timestamp": "date-time", "data": "ChangedOrders"
}],
"TestNotice": ["Somebody has asked for a test.", {
    "type": ["'test'", "test"], "timestamp": "date-time", "data": ["object", {}]
}]
}$$::jsonb;

comment on function api_service.notice_shapes is
'The bodies of change notices.';
