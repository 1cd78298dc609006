create function catalog.show_restore(
    moment timestamptz, decisions jsonb default null, skipped integer default 0
)
returns jsonb
language sql
as $$
    select catalog.show_changes(back.changes, '{"*": "overwrite"}' || coalesce(decisions, '{}'), skipped)
        || jsonb_build_object('last_entry_id', back.last_entry_id)
    from catalog.changes_back_to(moment) back;
$$;

comment on function catalog.show_restore is 'What putting the catalog back to a moment would change.';

grant execute on function catalog.show_restore to vitrina_admin;
