create function platform.queue_spreadsheet(purpose text, name text, file bytea, cells jsonb)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    owner_id bigint := platform.context('user_id')::bigint;
    queued_id bigint;
begin
    if cells is null and coalesce(length(file), 0) = 0 then
        perform platform.invalid(null, 'EMPTY_FILE.no_bytes');
    elsif length(file) > 20 * 1024 * 1024 then
        perform platform.refuse(413, 'BODY_TOO_LARGE.spreadsheet');
    end if;
    delete from platform.spreadsheet s where s.id in (
        select o.id from platform.spreadsheet o where o.user_id = owner_id order by o.id desc offset 9
    );
    insert into platform.spreadsheet as s (purpose, user_id, name, file, cells, expires_at)
    values (
        purpose, owner_id, coalesce(left(nullif(btrim(name), ''), 200), '?'), file, cells,
        now() + case purpose when 'CATALOG_IMPORT' then interval '1 day' else interval '1 hour' end
    )
    returning s.id into queued_id;
    perform pgmq.send('spreadsheets', jsonb_build_object('spreadsheet_id', queued_id));
    return jsonb_build_object('id', queued_id);
end;
$$;

comment on function platform.queue_spreadsheet is
'Hands the worker a file to read, or cells to write. A person keeps their last ten.';

grant execute on function platform.queue_spreadsheet to vitrina_staff;
