create function platform.bump_version()
returns trigger
language plpgsql
as $$
begin
    new.version := old.version + 1;
    new.updated_at := now();
    return new;
end;
$$;

comment on function platform.bump_version is 'Moves the version of a row that changes.';
