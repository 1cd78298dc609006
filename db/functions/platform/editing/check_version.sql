create function platform.check_version(stored integer, expected integer)
returns void
language plpgsql
as $$
begin
    if expected is distinct from stored then
        raise sqlstate 'PT409' using message = 'STALE_VERSION version',
            detail = jsonb_build_object('version', stored),
            hint = 'Somebody has changed this since you read it.';
    end if;
end;
$$;

comment on function platform.check_version is 'Refuses an edit that was made to another version.';

grant execute on function platform.check_version to vitrina_staff;
