create function platform.finish_spreadsheet(
    message_id bigint, spreadsheet_id bigint, read_cells jsonb, written_file bytea, failure jsonb
)
returns void
language sql
as $$
    update platform.spreadsheet s
    set cells = read_cells, file = written_file, error = failure, is_converted = true
    where s.id = spreadsheet_id;
    select pgmq.delete('spreadsheets', message_id);
$$;

comment on function platform.finish_spreadsheet is 'Keeps the cells, file or error that the worker made.';
