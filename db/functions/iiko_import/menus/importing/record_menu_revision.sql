create function iiko_import.record_menu_revision(run iiko_import.import_run)
returns void
language plpgsql
as $$
declare
    revision numeric;
begin
    -- The row is the proof that staging is whole: a crash empties an unlogged table.
    select iiko_import.json_number(s.data -> 'revision') into strict revision
    from iiko_import.staged_row s where s.sync_run_id = run.sync_run_id and s.kind = 'REPLY';
    if revision between 0 and 1e18 then
        update iiko_import.import_run r set source_revision = revision where r.id = run.id;
    end if;
end;
$$;

comment on function iiko_import.record_menu_revision is 'Keeps iiko''s revision of a reply, for support.';
