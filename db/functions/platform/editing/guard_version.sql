create function platform.guard_version(target regclass, row_key jsonb, expected integer)
returns void
language plpgsql
as $$
declare
    stored integer;
begin
    -- Not a row lock: the row may not exist yet, and staff change some tables only through a definer.
    perform pg_advisory_xact_lock(hashtextextended(target::text || row_key::text, 0));
    if expected is null then
        return;
    end if;
    execute format('select version from %s where %s', target, (
        select string_agg(format('%I = %L', k.key, k.value), ' and ') from jsonb_each_text(row_key) k
    )) into stored;
    if stored is null and row_key ? 'id' then
        perform platform.visible(target, (row_key ->> 'id')::bigint);
    end if;
    perform platform.check_version(coalesce(stored, 0), expected);
end;
$$;

comment on function platform.guard_version is
'Has the edits of a row take turns, and checks the version if one is sent. An absent row has version 0.';

grant execute on function platform.guard_version to vitrina_staff;
