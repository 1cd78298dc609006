create function catalog.apply_sheets(judged catalog.judged_sheets, decisions jsonb)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    steps catalog.change[];
begin
    if not catalog.can_import_sheets(judged) then
        perform platform.refuse(
            422, 'BAD_FILE.bad_cells', details => catalog.describe_sheets(judged) -> 'problems'
        );
    end if;
    steps := catalog.apply_changes(judged.changes, decisions);
    return jsonb_build_object(
        'total', (select count(distinct s.subject) from catalog.find_subjects(steps) s),
        'request_id', platform.request_id()
    );
end;
$$;

comment on function catalog.apply_sheets is 'Makes all of a file''s changes as one edit, or none.';

grant execute on function catalog.apply_sheets to vitrina_admin;
