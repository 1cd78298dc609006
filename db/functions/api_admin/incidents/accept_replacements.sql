create function api_admin.accept_replacements(incident_ids bigint[])
returns bigint[]
language sql
as $$
    select platform.require('catalog.write');
    select catalog.accept_replacements(incident_ids);
$$;

comment on function api_admin.accept_replacements is
'Rebinds each incident to its best candidate, all or none. Gives the ids to undo them by. A stand-in '
'counts as the best, and a tie refuses them all.';

grant execute on function api_admin.accept_replacements to vitrina_admin;
