create function ordering.setting_choices(of_restaurant bigint)
returns table (kind text, id uuid, name text, is_used boolean)
language sql stable
as $$
    select 'payment type', p.id, p.name,
        t.payment_types @> jsonb_build_array(jsonb_build_object('id', p.id, 'kind', upper(p.kind)))
    from iiko_import.receipt_payment_type p, ordering.terms(of_restaurant) t
    where p.restaurant_id = of_restaurant
    union all
    select 'online payment type', p.id, p.name,
        p.id in (select o.type_id from ordering.online_payment o where o.restaurant_id = of_restaurant)
    from iiko_import.external_payment_type p where p.restaurant_id = of_restaurant
    union all
    select format('order type (%s)', lower(t.service)), t.id, t.name,
        t.id in (select o.id from ordering.offered_order_types(d) o)
    from iiko_import.order_type t join iiko_import.delivery_terms d using (restaurant_id)
    where t.restaurant_id = of_restaurant
    union all
    select 'discount', d.id, d.name, d.id in (select u.id from pricing.till_discount(of_restaurant) u)
    from iiko_import.discount_type d where d.restaurant_id = of_restaurant
    union all
    select 'marketing source', m.id, m.name,
        m.id in (select c.id from ordering.chosen_marketing_source c where c.restaurant_id = of_restaurant)
    from iiko_import.marketing_source m where m.restaurant_id = of_restaurant;
$$;

comment on function ordering.setting_choices is
'What iiko offers for a restaurant''s orders, and which of it they use.';
