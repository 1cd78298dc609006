create function platform.add_spreadsheet(purpose text, name text, file bytea, cells jsonb)
returns bigint
language plpgsql
as $$
declare
    owner_id bigint := platform.context('user_id')::bigint;
    added_id bigint;
begin
    delete from platform.spreadsheet s where s.id in (
        select o.id from platform.spreadsheet o where o.user_id = owner_id order by o.id desc offset 9
    );
    insert into platform.spreadsheet as s (purpose, user_id, name, file, cells, expires_at)
    values (
        purpose, owner_id, coalesce(left(nullif(btrim(name), ''), 200), '?'), file, cells,
        now() + case purpose when 'CATALOG_IMPORT' then interval '1 day' else interval '1 hour' end
    )
    returning s.id into added_id;
    return added_id;
end;
$$;

comment on function platform.add_spreadsheet is 'Stores a spreadsheet. A person keeps their last ten.';
