create function crm.take_export(file_id bigint)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    written platform.spreadsheet;
    listed crm.segment_export;
begin
    select * into written from platform.open_spreadsheet(file_id, 'GUEST_EXPORT', true);
    if not found then
        return null;
    end if;
    select * into listed from crm.segment_export e where e.spreadsheet_id = file_id for update;
    if not found then
        perform platform.refuse(404, 'NOT_FOUND.spreadsheet', 'spreadsheet_id');
    -- Erasure withdraws a consent too. The margin is for what had begun, but not committed, by then.
    elsif exists (
        select unnest(listed.guest_ids)
        intersect (
            select b.customer_id from customer.block b
            union all
            select c.customer_id from customer.consent c
            where not c.is_given and c.recorded_at > written.created_at - interval '1 minute'
                and (select g.id from crm.reachable_guest g where g.id = c.customer_id) is null
        )
    ) then
        perform platform.refuse(409, 'EXPORT_OUTDATED.guest_left');
    end if;
    delete from platform.spreadsheet s where s.id = file_id;
    perform crm.audit(
        'EXPORT', null, jsonb_build_object('segment', listed.segment, 'guests', cardinality(listed.guest_ids))
    );
    return platform.downloaded_file(written.name, written.file);
end;
$$;

comment on function crm.take_export is
'Gives a written segment once, unless one of its guests has dropped out meanwhile. Null until it is written.';

grant execute on function crm.take_export to vitrina_admin;
