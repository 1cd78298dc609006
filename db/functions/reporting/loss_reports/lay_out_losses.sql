create function reporting.lay_out_losses(listed reporting.listed_loss[], currency text)
returns jsonb
language sql stable
as $$
    with kind as materialized (
        select l.kind, platform.say('LOSS_KIND.' || lower(l.kind)) as name
        from unnest(listed) l group by l.kind
    )
    select jsonb_build_object(
        'name', platform.say('LOSSES.sheet'),
        'columns', array(
            select jsonb_build_object(
                'heading', h.text,
                'width', greatest(length(h.text) + 5, case when h.position <= 6 then 24 end),
                'is_number', h.position > 6 and h.position <> 12, 'is_read_only', false, 'choices', null
            )
            from string_to_table(platform.say('LOSSES.columns', jsonb_build_object('currency', currency)), ';')
                with ordinality h (text, position)
            order by h.position
        ),
        'rows', array(
            select jsonb_build_array(
                k.name, l.cause_name, l.restaurant, coalesce(l.dish, ''),
                to_char(l.began_at at time zone l.timezone, 'YYYY-MM-DD HH24:MI'),
                coalesce(to_char(l.ended_at at time zone l.timezone, 'YYYY-MM-DD HH24:MI'), ''),
                coalesce(to_jsonb(l.amount * 0.01), '""'), round(l.seconds / 3600.0, 2),
                round(l.unestimated_seconds / 3600.0, 2), coalesce(to_jsonb(l.order_id), '""'),
                coalesce(to_jsonb(l.order_total * 0.01), '""'),
                case when l.is_placed_again then platform.say('LOSSES.yes') else '' end,
                coalesce(to_jsonb(l.incident_id), '""')
            )
            from unnest(listed) with ordinality l join kind k on k.kind = l.kind order by l.ordinality
        )
    );
$$;

comment on function reporting.lay_out_losses is 'Losses as a sheet of a workbook, with money in whole units.';

grant execute on function reporting.lay_out_losses to vitrina_staff;
