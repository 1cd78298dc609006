-- Copies bring their own ids, so new rows must start after them.
select setval(pg_get_serial_sequence(copied.name, 'id'), copied.last_id)
from (
    values
    ('franchise.franchisee', (select max(id) from franchise.franchisee)),
    ('franchise.legal_entity', (select max(id) from franchise.legal_entity)),
    ('franchise.iiko_connection', (select max(id) from franchise.iiko_connection)),
    ('restaurant.restaurant', (select max(id) from restaurant.restaurant)),
    ('iiko_import.imported_dish', (select max(id) from iiko_import.imported_dish)),
    ('iiko_import.imported_modifier', (select max(id) from iiko_import.imported_modifier)),
    ('iiko_import.imported_dish_modifier', (select max(id) from iiko_import.imported_dish_modifier))
) copied (name, last_id);
