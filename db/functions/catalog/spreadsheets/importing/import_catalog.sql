create function catalog.import_catalog(sheets jsonb, decisions jsonb, is_dry_run boolean)
returns jsonb
language plpgsql
as $$
declare
    judged catalog.judged_sheets := catalog.judge_sheets(sheets);
    report jsonb := jsonb_build_object('differences', catalog.list_sheet_differences(judged));
begin
    begin
        if not is_dry_run then
            return report || catalog.apply_sheets(judged, decisions) || catalog.describe_sheets(judged);
        end if;
    exception when sqlstate 'PT409' or sqlstate 'PT422' then
        null;
    end;
    return report || catalog.show_sheets(judged, decisions);
end;
$$;

comment on function catalog.import_catalog is
'For the command line: imports a file, or else says all that stands in the way. It lists every difference.';
