create function catalog.begin_edit(may_block boolean default false)
returns void
language plpgsql security definer
set search_path = ''
as $$
begin
    if not exists (select from catalog.open_edit) then
        -- Edits take turns: two that are each harmless could add a blocker between them.
        perform catalog.lock_edits();
        insert into catalog.open_edit (applied_run_ids)
        values (array(select a.run_id from iiko_import.applied_import a));
    end if;
    -- The checklist reads the whole catalog, so it waits for the first change that could break a rule.
    if may_block and platform.context('user_id') is not null then
        update catalog.open_edit e set blockers = catalog.published_blockers()
        where e.blockers is null and not e.is_excused;
    end if;
end;
$$;

comment on function catalog.begin_edit is
'Opens this transaction''s edit. Only staff are held to the checklist: a DBA means what they type.';

grant execute on function catalog.begin_edit to vitrina_admin;
