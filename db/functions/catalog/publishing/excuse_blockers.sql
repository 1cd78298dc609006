create function catalog.excuse_blockers()
returns void
language sql security definer
set search_path = ''
as $$
    update catalog.open_edit e set is_excused = true where not e.is_excused;
$$;

comment on function catalog.excuse_blockers is
'Lets this edit add blockers: after a rebind they are iiko''s doing.';

grant execute on function catalog.excuse_blockers to vitrina_admin;
