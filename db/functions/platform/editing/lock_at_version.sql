create function platform.lock_at_version(target regclass, row_id bigint, expected integer)
returns bigint
language plpgsql
as $$
declare
    stored integer;
begin
    execute format('select version from %s where id = $1 for no key update', target)
    into stored using platform.visible(target, row_id);
    if expected is null then
        perform platform.invalid('version', 'REQUIRED.version');
    end if;
    perform platform.check_version(stored, expected);
    return row_id;
end;
$$;

comment on function platform.lock_at_version is
'Locks a row and gives its id, unless it has another version.';

grant execute on function platform.lock_at_version to vitrina_staff;
