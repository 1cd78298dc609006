create function platform.bump_version()
returns trigger
language plpgsql
as $$
begin
    -- Entering a launch is no edit. An earlier updated_at lets the edit that follows count as one.
    if platform.context('keeps_versions') is not null then
        new.updated_at := least(old.updated_at, now() - interval '1 millisecond');
        return new;
    end if;
    new.version := old.version + 1;
    new.updated_at := now();
    return new;
end;
$$;

comment on function platform.bump_version is 'Moves the version of a row that changes.';
