create function crm.request_export(typed_segment text)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    chosen text := (select s.code from crm.segment s where s.code = upper(btrim(typed_segment)));
    today date := now() at time zone crm.usual_time_zone();
    file_id bigint;
begin
    if chosen is null then
        perform platform.invalid('segment', 'INVALID_VALUE.segment');
    end if;
    file_id := platform.add_spreadsheet(
        'GUEST_EXPORT', format('guests-%s-%s.xlsx', lower(chosen), today), null, null
    );
    insert into crm.segment_export (spreadsheet_id, segment, language)
    values (file_id, chosen, platform.request_header('vitrina-language'));
    perform platform.publish('segment_export_due', jsonb_build_object('spreadsheet_id', file_id));
    return jsonb_build_object('id', file_id);
end;
$$;

comment on function crm.request_export is 'Has a worker list a segment, and write it as a workbook.';

grant execute on function crm.request_export to vitrina_admin;
