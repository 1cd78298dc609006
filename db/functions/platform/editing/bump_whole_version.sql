create function platform.bump_whole_version()
returns trigger
language plpgsql
as $$
begin
    execute format('update %s set version = version where id = $1', tg_argv[0]::regclass)
    using (coalesce(to_jsonb(new), to_jsonb(old)) ->> tg_argv[1])::bigint;
    return null;
end;
$$;

comment on function platform.bump_whole_version is
'Moves the version of the record that a changed row is part of. Its arguments are that table and the link.';
