-- Each order has its guest's name and phone, as a real one has until they are erased.
insert into ordering.contact (order_id, name, phone, address)
select o.id, g.name, g.phone,
    case when o.service = 'COURIER' then '{"city": "Москва", "street": "Покровка", "house": "5"}'::jsonb end
from ordering."order" o join customer.customer g on g.id = o.customer_id
order by o.id;

-- One in ten was for a later time.
update ordering."order" set due_at = status_at where id % 10 = 0;

-- Each restaurant stopped two dishes a day, for some hours.
insert into iiko_import.stop_period (restaurant_id, item_id, size_id, began_at, ended_at)
select r.id, d.dish_id, d.size_id, t.began_at, t.began_at + (1 + n % 5) * interval '1 hour'
from generate_series(730, 2, -1) n
cross join restaurant.restaurant r
cross join lateral (select now() - n * interval '12 hours') t (began_at)
join (
    select dish_id, size_id, row_number() over (order by id) - 1 as place
    from iiko_import.imported_dish where restaurant_id = 1
) d on d.place = abs(hashint8(n * 1000 + r.id)) % (select count(*) from iiko_import.imported_dish where restaurant_id = 1)
order by n desc;
