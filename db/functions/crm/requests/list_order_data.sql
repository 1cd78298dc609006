create function crm.list_order_data(who crm.data_subject)
returns table (source text, title text, held jsonb[])
language sql stable
as $$
    values
    ('ordering.order', 'GUEST_DATA.orders', array(
        select to_jsonb(r) || jsonb_build_object(
            'restaurant', (select x.name from restaurant.restaurant x where x.id = r.restaurant_id)
        ) from ordering."order" r
        where r.id = any(who.order_ids) order by r.id
    )),
    ('ordering.contact', 'GUEST_DATA.contacts', array(
        select to_jsonb(r) from ordering.contact r where r.order_id = any(who.order_ids) order by r.order_id
    )),
    ('ordering.order_line', 'GUEST_DATA.lines', array(
        select to_jsonb(r) from ordering.order_line r
        where r.order_id = any(who.order_ids) order by r.order_id, r.position
    )),
    ('ordering.order_line_modifier', 'GUEST_DATA.options', array(
        select to_jsonb(r) from ordering.order_line_modifier r
        where r.order_id = any(who.order_ids) order by r.order_id, r.line_position, r.position
    )),
    ('ordering.order_adjustment', 'GUEST_DATA.adjustments', array(
        select to_jsonb(r) from ordering.order_adjustment r
        where r.order_id = any(who.order_ids) order by r.order_id, r.position
    )),
    ('ordering.dispatch', 'GUEST_DATA.dispatches', array(
        select to_jsonb(r) - '{address_key}'::text[] from ordering.dispatch r
        where r.order_id = any(who.order_ids) order by r.order_id
    )),
    ('pricing.purchase', 'GUEST_DATA.purchases', array(
        select to_jsonb(r) from pricing.purchase r
        where r.customer_id = any(who.guest_ids) or r.phone_hash = who.phone_hash and r.customer_id is null
        order by r.id
    )),
    ('pricing.wrong_guess', 'GUEST_DATA.wrong_codes', array(
        select to_jsonb(r) from pricing.wrong_guess r
        where r.guesser in (select 'guest ' || id from unnest(who.guest_ids) id)
        order by r.made_at
    )),
    ('pricing.address_check', 'GUEST_DATA.address_checks', array(
        select to_jsonb(r) - '{address_key}'::text[] from pricing.address_check r
        where r.asker = any(who.session_ids::text[]) order by r.id
    )),
    ('notification.message', 'GUEST_DATA.messages', array(
        select to_jsonb(r) from notification.message r
        where r.order_id = any(who.order_ids)
            or r.code_id = any(array(
                select c.id from customer.login_code c where c.phone_hash = who.phone_hash
            ))
        order by r.id
    ));
$$;

comment on function crm.list_order_data is
'What is held about a person''s orders, a table a row.';
