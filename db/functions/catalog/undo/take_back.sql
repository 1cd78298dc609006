create function catalog.take_back(changes catalog.change[], decisions jsonb, action text, what text)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    steps catalog.change[] := catalog.apply_changes(changes, decisions);
begin
    perform platform.refuse(409, 'CANNOT_UNDO.nothing_left') where cardinality(steps) = 0;
    perform catalog.return_to_triage(steps);
    perform platform.record_action(action, 'catalog.edit', what, '{}');
    return jsonb_build_object(
        'request_id', platform.request_id(),
        'total', (select count(distinct s.subject) from catalog.find_subjects(steps) s)
    );
end;
$$;

comment on function catalog.take_back is
'Applies reversed changes, and notes in the history what they took back.';

grant execute on function catalog.take_back to vitrina_admin;
