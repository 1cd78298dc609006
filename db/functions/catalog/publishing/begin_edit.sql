create function catalog.begin_edit()
returns void
language plpgsql security definer
set search_path = ''
as $$
begin
    if not exists (select from catalog.open_edit) then
        -- Edits take turns: two that are each harmless could add a blocker between them.
        perform catalog.lock_edits();
        insert into catalog.open_edit (blockers, applied_run_ids)
        values (
            case when platform.context('user_id') is not null then catalog.published_blockers() end,
            array(select a.run_id from iiko_import.applied_import a)
        );
    end if;
end;
$$;

comment on function catalog.begin_edit is
'Opens this transaction''s edit. Only staff are held to the checklist: a DBA means what they type.';

grant execute on function catalog.begin_edit to vitrina_admin;
