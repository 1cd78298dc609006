create function notification.alert_lines(of_message bigint, chat notification.chat)
returns table (alert_id bigint, topic text, type text, rank integer, text text)
language sql stable
as $$
    with alert as (select * from notification.alert a where a.message_id = of_message),
    place as materialized (
        select l.topic, r.id, notification.as_plain_text((select restaurant.titles()) ->> r.id::text) as name
        from notification.subscribed_chat l join restaurant.restaurant r on r.id = l.restaurant_id
        where l.chat_id = chat.id and l.topic in (select a.topic from alert a)
    )
    select a.id, a.topic, a.type, array_position('{CRITICAL,WARNING,INFO}', i.severity), format(
        '%s — %s: %s%s', notification.as_plain_text(i.subject),
        notification.chat_phrase(mode() within group (order by case
            when x.type = 'POSSIBLE_REPLACEMENT' and x.details ? 'stand_in' then 'STAND_IN' else x.type
        end), chat.language),
        array_to_string((array_agg(p.name order by p.name))[:3], ', '),
        case when count(*) > 3
            then notification.chat_phrase('MORE_PLACES', chat.language, jsonb_build_object('count', count(*) - 3))
        end
    )
    from alert a
    join catalog.binding_incident i on (a.topic, a.subject_id) = ('INCIDENTS', i.id)
    join catalog.incident_restaurant x on x.incident_id = i.id
    join place p on (p.topic, p.id) = (a.topic, x.restaurant_id)
    where i.type = 'ITEM_RESTORED' or (i.status = 'OPEN' and x.cleared_at is null)
    group by a.id, a.topic, a.type, i.id
    union all
    select a.id, a.topic, n.type, 0,
        notification.as_plain_text(n.name) || ' — ' || notification.chat_phrase(n.type, chat.language)
    from alert a join launch.news n on (a.topic, a.subject_id) = ('LAUNCHES', n.id)
    where n.is_bad and exists (select from place p where p.topic = a.topic)
    union all
    select a.id, a.topic, b.code, 0, notification.as_plain_text(left(b.message, 300))
    from alert a, platform.describe_backup_problem(chat.language) b
    where a.topic = 'BACKUPS' and exists (select from place p where p.topic = a.topic)
    union all
    select a.id, a.topic, a.type, 1, p.name || ' — ' || notification.chat_phrase(a.type, chat.language)
    from alert a join place p on (p.topic, p.id) = (a.topic, a.subject_id)
    where case a.type
        when 'HELD' then exists (select from iiko_import.held_reply h where h.restaurant_id = p.id)
        when 'FRESH' then a.told_type = 'STALE'
            and p.id not in (select f.restaurant_id from iiko_import.freshness f
                where f.is_stale and f.restaurant_id is not null)
    end
    union all
    select a.id, a.topic, a.type, 0, p.name || ' — ' || string_agg(
        notification.chat_phrase('STALE', chat.language, jsonb_build_object(
            'job', notification.chat_phrase(f.job, chat.language),
            'minutes', floor(extract(epoch from now() - f.fresh_as_of) / 60)
        )), '; ' order by f.job
    )
    from alert a join place p on (p.topic, p.id) = (a.topic, a.subject_id)
    join iiko_import.freshness f on f.restaurant_id = p.id and f.is_stale
    where a.type = 'STALE' and a.told_type is distinct from 'STALE'
    group by a.id, a.topic, a.type, p.name
    union all
    select a.id, a.topic, a.type, c.is_over::integer, p.name || ' — ' || notification.chat_phrase(
        a.type, chat.language, jsonb_build_object(
            'time', to_char(c.since at time zone coalesce(r.timezone, 'UTC'), 'HH24:MI'),
            'cause', notification.chat_phrase(c.reason, chat.language)
        )
    )
    from alert a join place p on (p.topic, p.id) = (a.topic, a.subject_id)
    join ordering.closure c on c.restaurant_id = p.id
    join restaurant.restaurant r on r.id = p.id
    where a.topic = 'CLOSURES'
    union all
    select a.id, a.topic, a.type, 0, p.name || ' — ' || notification.chat_phrase(
        a.type, chat.language, jsonb_build_object(
            'order', o.id, 'total', trim_scale(o.total), 'currency', o.currency,
            'till_total', trim_scale(o.kitchen_total),
            'cause', notification.chat_phrase(o.failure_code, chat.language)
        )
    )
    from alert a join ordering."order" o on (a.topic, a.subject_id) = ('FAILED_ORDERS', o.id)
    join place p on (p.topic, p.id) = (a.topic, o.restaurant_id);
$$;

comment on function notification.alert_lines is
'A line for each alert that is still true, naming only the restaurants that the chat may hear of now.';
