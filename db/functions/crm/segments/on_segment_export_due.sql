create function crm.on_segment_export_due(event jsonb)
returns void
language plpgsql
as $$
declare
    file_id bigint := (event ->> 'spreadsheet_id')::bigint;
    listed record;
begin
    select l.* into listed from crm.segment_export e, crm.lay_out_segment(e.segment, e.language) l
    where e.spreadsheet_id = file_id;
    if found then
        update platform.spreadsheet s set cells = listed.cells where s.id = file_id;
        update crm.segment_export e set guest_ids = listed.guest_ids where e.spreadsheet_id = file_id;
        perform pgmq.send('spreadsheets', jsonb_build_object('spreadsheet_id', file_id));
    end if;
end;
$$;

comment on function crm.on_segment_export_due is 'Lists a segment, and hands the cells on to be written.';
