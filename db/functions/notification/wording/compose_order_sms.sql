create function notification.compose_order_sms(of_order bigint)
returns notification.composed_message
language sql stable
as $$
    select g.phone,
        concat_ws(
            ' ',
            platform.say('ORDER_SMS.' || lower(progress), jsonb_build_object('order', o.id), g.language),
            platform.say(
                case when r.phone is not null then 'ORDER_SMS.phone' end,
                jsonb_build_object('phone', r.phone), g.language
            )
        ),
        '{}'::jsonb,
        case
            when g.phone is null or not ordering.is_called_off(o) then 'NOTHING_TO_TELL'
            -- Such as an order from an old backup, which its guest may have had long ago.
            when progress = 'UNCONFIRMED' and o.send_by < now() - interval '1 hour' then 'NOTHING_TO_TELL'
        end
    from ordering."order" o
    cross join ordering.shown_status(o) progress
    join restaurant.restaurant r on r.id = o.restaurant_id
    left join customer.customer g on g.id = o.customer_id
    where o.id = of_order;
$$;

comment on function notification.compose_order_sms is
'What is true of a failed or cancelled order now, for its guest''s present phone.';
