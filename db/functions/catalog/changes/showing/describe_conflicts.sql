create function catalog.describe_conflicts(conflicts catalog.conflict[], changes catalog.change[])
returns jsonb
language plpgsql stable
as $$
declare
    known jsonb := catalog.known_names(changes);
begin
    return (
        with shown as materialized (
            select * from unnest(conflicts) c
            order by c.decision is not null, c.entity_type, length(c.entity_id), c.entity_id,
                c.field limit 200
        ),
        subject as materialized (
            select * from catalog.find_subjects(array(
                select (r.entity_type, r.entity_id, r.expected, coalesce(r.present, r.wanted))::catalog.change
                from catalog.compare_rows(array(
                    select c from unnest(catalog.merge_changes(changes)) c
                    where c.entity_id in (select s.entity_id from shown s)
                )) r
            ))
        )
        select coalesce(jsonb_agg(
            to_jsonb(c) - 'remedy' || jsonb_build_object(
                'subject', s.subject,
                'subject_name',
                    catalog.name_row(split_part(s.subject, ':', 1), split_part(s.subject, ':', 2), known),
                'message', platform.say('CONFLICT.' || lower(c.kind), jsonb_build_object('others', (
                    select string_agg(coalesce(platform.record_name(o.entity_type, o.entity_id), '…'), ', ')
                    from (
                        select * from jsonb_to_recordset(
                            case when c.kind in ('USED', 'TAKEN') then c.present end
                        )
                            x (entity_type text, entity_id text)
                        limit 3
                    ) o
                ))),
                'changed_by', last.actor, 'changed_at', last.created_at
            ) || catalog.describe_references(c.entity_type, array[c.present, c.wanted], known)
            order by c.entity_type, length(c.entity_id), c.entity_id, c.field
        ), '[]')
        from shown c
        left join subject s using (entity_type, entity_id)
        left join lateral (
            select l.actor, l.created_at from platform.audit_log l
            where (l.entity_type, l.entity_id) = (c.entity_type, c.entity_id)
                and c.kind in ('CHANGED', 'EDITED', 'GONE') and (c.field is null or l.diff ? c.field)
            order by l.id desc limit 1
        ) last on true
    );
end;
$$;

comment on function catalog.describe_conflicts is
'Up to 200 conflicts, the undecided first, in words, and with who made the later change.';
