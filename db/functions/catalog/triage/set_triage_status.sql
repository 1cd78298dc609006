create function catalog.set_triage_status(item_ids bigint[], wanted text, why text)
returns void
language plpgsql
as $$
declare
    kept_note text := platform.read_note(why);
    known_ids bigint[] := catalog.read_ids(
        jsonb_build_object('item_ids', item_ids), 'item_ids', 'catalog.item_triage'
    );
begin
    perform catalog.lock_incidents();
    if upper(wanted) in ('NEW', 'IGNORED') is not true then
        perform platform.invalid('status', 'INVALID_VALUE.triage_status');
    elsif exists (select from catalog.item_triage t where t.id = any(known_ids) and t.status = 'MAPPED') then
        perform platform.refuse(409, 'ALREADY_BOUND.suggestion', 'item_ids');
    end if;
    update catalog.item_triage t
    set (status, note, decided_by, decided_at) = (upper(wanted), kept_note, catalog.current_author(), now())
    where t.id = any(known_ids);
end;
$$;

comment on function catalog.set_triage_status is 'Ignores items, or puts ignored ones back in triage.';

grant execute on function catalog.set_triage_status to vitrina_admin;
