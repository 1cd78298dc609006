create function customer.import_uploaded_guests(
    spreadsheet_id bigint, month_first boolean, is_dry_run boolean
)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    upload platform.spreadsheet := platform.open_spreadsheet(spreadsheet_id, 'GUEST_IMPORT', false);
    report jsonb;
begin
    with result as materialized (
        select r.*, typed.phone
        from customer.import_guests((upload.cells -> 'rows')::json, month_first) r
        full join jsonb_to_recordset(upload.cells -> 'rows') typed (line integer, phone text) using (line)
    )
    select jsonb_build_object(
        'name', upload.name, 'unused_headings', upload.cells -> 'unused_headings',
        'counts', (
            select coalesce(jsonb_object_agg(c.outcome, c.count), '{}')
            from (select r.outcome, count(*) from result r group by r.outcome) c
        ),
        'problem_count', (select count(r.problem) from result r),
        'problems', array(
            select jsonb_build_object(
                'row', r.line, 'phone', left(r.phone, 40), 'is_rejected', r.outcome = 'REJECTED',
                'message', r.problem
            )
            from result r where r.problem is not null order by r.line limit 1000
        )
    ) into report;
    if is_dry_run then
        raise sqlstate 'VR000';
    end if;
    -- The file holds personal data, and is kept only long enough to repeat a call whose reply was lost.
    update platform.spreadsheet s set expires_at = least(s.expires_at, now() + interval '1 minute')
    where s.id = upload.id;
    return report;
exception when sqlstate 'VR000' then
    return report;
end;
$$;

comment on function customer.import_uploaded_guests is
'Imports the caller''s uploaded list, or rehearses that, and gives the counts and the first 1,000 problems.';

grant execute on function customer.import_uploaded_guests to vitrina_admin;
