create function catalog.begin_edit_at_version(target regclass, row_id bigint, expected integer)
returns void
language sql
as $$
    select catalog.begin_edit();
    select platform.lock_at_version(target, row_id, expected);
$$;

comment on function catalog.begin_edit_at_version is
'Begins an edit, unless the row has moved past a version.';

grant execute on function catalog.begin_edit_at_version to vitrina_admin;
