create function catalog.excuse_blockers()
returns void
language sql security definer
set search_path = ''
as $$
    update catalog.open_edit e set blockers = catalog.published_blockers() where e.blockers is not null;
$$;

comment on function catalog.excuse_blockers is
'Lets this edit keep the blockers it has made so far: after a rebind they are iiko''s doing.';
