create function ordering.on_prune()
returns void
language sql
as $$
    select ordering.erase_contacts(array(
        select o.id from ordering.contact c join ordering."order" o on o.id = c.order_id
        where o.placed_at < now() - platform.setting_value('order_contact_retention')::interval
            and (o.due_at is null or not ordering.is_followed(o))
    ));
    update ordering."order" o set followed_until = null where o.followed_until < now() - interval '1 day';
$$;

comment on function ordering.on_prune is 'Forgets the contacts of old orders.';
