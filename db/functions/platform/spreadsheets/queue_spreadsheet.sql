create function platform.queue_spreadsheet(purpose text, name text, file bytea, cells jsonb)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    queued_id bigint;
begin
    if cells is null and coalesce(length(file), 0) = 0 then
        perform platform.invalid(null, 'EMPTY_FILE.no_bytes');
    elsif length(file) > 20 * 1024 * 1024 then
        perform platform.refuse(413, 'BODY_TOO_LARGE.spreadsheet');
    end if;
    queued_id := platform.add_spreadsheet(purpose, name, file, cells);
    perform pgmq.send('spreadsheets', jsonb_build_object('spreadsheet_id', queued_id));
    return jsonb_build_object('id', queued_id);
end;
$$;

comment on function platform.queue_spreadsheet is 'Hands the worker a file to read, or cells to write.';

grant execute on function platform.queue_spreadsheet to vitrina_staff;
