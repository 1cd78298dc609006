create function accept_import(import_run_id bigint)
returns bigint
language sql
as $$
    select platform.require('sync.accept');
    select iiko_import.accept_held_import(platform.visible('iiko_import.import_run', import_run_id));
$$;

comment on function accept_import is 'Applies a held import, and returns the id of the run that did.';

grant execute on function accept_import to vitrina_staff;
