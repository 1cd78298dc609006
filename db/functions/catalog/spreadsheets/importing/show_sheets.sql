create function catalog.show_sheets(judged catalog.judged_sheets, decisions jsonb, skipped integer default 0)
returns jsonb
language sql
as $$
    select catalog.describe_sheets(judged) || jsonb_build_object('changes', shown || jsonb_build_object(
        'can_apply', (shown ->> 'can_apply')::boolean and catalog.can_import_sheets(judged)
    ))
    from catalog.show_changes(judged.changes, decisions, skipped) shown;
$$;

comment on function catalog.show_sheets is 'A file''s bad cells, and what its good ones would change.';

grant execute on function catalog.show_sheets to vitrina_admin;
