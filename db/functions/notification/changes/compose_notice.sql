create function notification.compose_notice(notice notification.change_notice)
returns text
language sql
as $$
    with told as (
        delete from notification.untold_change c
        where (c.receiver_id, c.topic) = (notice.receiver_id, notice.topic) and c.subject_id in (
            select x.subject_id from notification.untold_change x
            where (x.receiver_id, x.topic) = (notice.receiver_id, notice.topic)
            order by x.noted_at, x.subject_id limit 500
        )
        returning c.subject_id
    )
    select jsonb_build_object('type', notice.topic, 'timestamp', now(), 'data', case notice.topic
        when 'menu.changed' then jsonb_build_object('restaurants', array(
            select jsonb_build_object(
                'slug', r.slug, 'revision', s.revision,
                'is_open', exists (select from restaurant.public_restaurant p where p.id = r.id)
            )
            from told t join restaurant.restaurant r on r.id = t.subject_id
            join storefront.menu_snapshot s on s.restaurant_id = r.id order by r.slug
        ))
        when 'order.changed' then jsonb_build_object('orders', array(
            select jsonb_build_object('id', o.id, 'restaurant', r.slug, 'status', o.status)
            from told t join ordering."order" o on o.id = t.subject_id
            join restaurant.restaurant r on r.id = o.restaurant_id order by o.id
        ))
        else '{}'
    end)::text;
$$;

comment on function notification.compose_notice is
'Takes the oldest untold changes, and says how those things stand now. It names no guest.';
