create function platform.start_spreadsheet(message_id bigint, spreadsheet_id bigint)
returns table (purpose text, name text, file bytea, cells jsonb)
language plpgsql
as $$
begin
    if (platform.open_message('spreadsheets', message_id)).msg_id is null then
        return;
    end if;
    return query
    select s.purpose, s.name, s.file, s.cells from platform.spreadsheet s
    where s.id = spreadsheet_id and not s.is_converted;
    if not found then
        perform pgmq.delete('spreadsheets', message_id);
    end if;
end;
$$;

comment on function platform.start_spreadsheet is 'What the worker is to convert, unless it is done or gone.';
