create view notification.topic (code, permission, kind, position) with (security_invoker) as
values
('FAILED_ORDERS', 'orders.read', 'FAILED_ORDERS', 1),
('CLOSURES', 'orders.read', 'FAILED_ORDERS', 2),
('HELD_IMPORTS', 'restaurant.read', 'ALERTS', 3),
('STALE_DATA', 'restaurant.read', 'ALERTS', 4),
('INCIDENTS', 'availability.read', 'ALERTS', 5),
('LAUNCHES', 'catalog.write', 'ALERTS', 6),
('BACKUPS', 'settings.write', 'ALERTS', 7);

comment on view notification.topic is 'What a chat can hear of, who may, and in which kind of message.';

grant select on notification.topic to vitrina_staff;
