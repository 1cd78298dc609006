create function catalog.begin_edit()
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
end;
$$;

comment on function catalog.begin_edit is 'Opens this transaction''s edit.';

grant execute on function catalog.begin_edit to vitrina_admin;
