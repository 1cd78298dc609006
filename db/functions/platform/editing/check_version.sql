create function platform.check_version(stored integer, expected integer)
returns void
language sql
as $$
    select platform.refuse(
        409, 'STALE_VERSION.record', 'version', details => jsonb_build_object('version', stored)
    )
    where expected is distinct from stored;
$$;

comment on function platform.check_version is 'Refuses an edit that was made to another version.';

grant execute on function platform.check_version to vitrina_staff;
