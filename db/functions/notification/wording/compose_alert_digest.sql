create function notification.compose_alert_digest(of_message bigint, chat notification.chat)
returns notification.composed_message
language sql stable
as $$
    with line as (
        select l.*, t.position, count(*) over topic as total,
            row_number() over in_order as number,
            sum(notification.utf16_length(l.text) + 3) over in_order as used
        from notification.alert_lines(of_message, chat) l join notification.topic t on t.code = l.topic
        window topic as (partition by l.topic), in_order as (topic order by l.rank, l.text, l.alert_id)
    ),
    room as (
        -- Each topic gets an equal share, less its heading and its last line.
        select l.max_length / nullif((select count(distinct topic) from line), 0) - 100 as size
        from notification.provider_limit l where l.provider = chat.provider
    ),
    section as (
        select l.position, concat_ws(
            E'\n',
            format('%s (%s)', notification.chat_phrase(l.topic, chat.language), l.total),
            string_agg('• ' || l.text, E'\n' order by l.number),
            case when count(*) < l.total
                then notification.chat_phrase('MORE', chat.language, jsonb_build_object(
                    'count', l.total - count(*)
                ))
            end
        ) as text
        from line l, room r where l.used <= r.size and l.number <= 25
        group by l.position, l.topic, l.total
    )
    select chat.address, string_agg(s.text, E'\n\n' order by s.position),
        (select jsonb_object_agg(l.alert_id, l.type) from line l),
        case when count(*) = 0 then 'NOTHING_TO_TELL' end
    from section s;
$$;

comment on function notification.compose_alert_digest is
'A message''s alerts by topic, the worst first, cut to fit.';
