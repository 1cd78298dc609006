create function ordering.find_orders(typed text, of_restaurant bigint, during tstzrange, most integer)
returns bigint[]
-- Under row security, no index may answer a LIKE.
language plpgsql stable security definer
set search_path = ''
-- A rare name is best found by its index, and a common one by reading from the newest order.
set plan_cache_mode = force_custom_plan
as $$
declare
    digits text := substring(
        regexp_replace(typed, '^\s*no\.?|[\s()+#№.\u2010-\u2015-]', '', 'gi') from '^[0-9]{1,15}$'
    );
    phone_part text := case when length(digits) >= 4 then '%' || right(digits, 10) || '%' end;
    name_part text := case when digits is null then '%' || regexp_replace(
        regexp_replace(translate(lower(btrim(typed)), 'ё', 'е'), '[\\%_]', '\\\&', 'g'), '\s+', '%', 'g'
    ) || '%' end;
    place_ids bigint[] := array(
        select r.id from restaurant.restaurant r
        join franchise.connection_owner k on k.connection_id = r.iiko_connection_id
        where platform.is_in_scope(k.franchisee_id) and r.id = coalesce(of_restaurant, r.id)
    );
begin
    perform platform.require('orders.read');
    perform ordering.read_text('query', typed, false, 200);
    return array(
        with allowed as not materialized (
            select o.id, o.kitchen_number from ordering."order" o
            where o.restaurant_id = any(place_ids) and o.placed_at >= coalesce(lower(during), '-infinity')
                and o.placed_at < coalesce(upper(during), 'infinity') and not isempty(during)
        )
        select found.id from (
            select o.id, true as is_exact from allowed o where o.id = digits::bigint
            union all
            (select o.id, false from allowed o where o.kitchen_number = digits order by o.id desc limit most)
            union all
            (
                select o.id, false from ordering.contact c join allowed o on o.id = c.order_id
                where c.phone like phone_part or translate(lower(c.name), 'ё', 'е') like name_part
                order by c.order_id desc limit most
            )
        ) found
        group by found.id order by bool_or(found.is_exact) desc, found.id desc limit most
    );
end;
$$;

comment on function ordering.find_orders is
'The caller''s newest orders with this in the name. Digits are an order''s number or a part of a phone.';

grant execute on function ordering.find_orders to vitrina_staff;
