create function iiko_import.apply_terminal_groups(job_id bigint, awake jsonb, asleep jsonb)
returns void
language plpgsql
as $$
declare
    run iiko_import.sync_run := iiko_import.lock_job(job_id);
    counts jsonb;
begin
    if run.id is null then
        return;
    end if;

    with seen as (
        select distinct on (organization_id, id) organization_id, id, entry, list.is_asleep
        from (values (awake, false), (asleep, true)) list (wrappers, is_asleep),
            jsonb_array_elements(list.wrappers) wrapper,
            iiko_import.json_uuid(wrapper -> 'organizationId') organization_id,
            jsonb_array_elements(iiko_import.json_list(wrapper -> 'items')) entry,
            iiko_import.json_uuid(entry -> 'id') id
        where id is not null and organization_id is not null
        order by organization_id, id, list.is_asleep
    ),
    written as (
        insert into iiko_import.terminal_group as t
            (connection_id, organization_id, id, name, utc_offset, is_asleep)
        select run.connection_id, s.organization_id, s.id,
            coalesce(iiko_import.json_text(s.entry -> 'name'), s.id::text),
            substring(s.entry ->> 'timeZone' from '^[-+]?(?:0?\d|1[0-4]):[0-5]\d')::interval,
            s.is_asleep
        from seen s
        on conflict (connection_id, organization_id, id) do update
        set (name, utc_offset, is_asleep, missing_since)
            = (excluded.name, excluded.utc_offset, excluded.is_asleep, null)
        where t is distinct from excluded
        returning 1
    ),
    vanished as (
        update iiko_import.terminal_group t set missing_since = now()
        where t.connection_id = run.connection_id and t.missing_since is null
            and (t.organization_id, t.id) not in (select s.organization_id, s.id from seen s)
        returning 1
    )
    select iiko_import.directory_counts(
        (select count(*) from seen), (select count(*) from written), (select count(*) from vanished)
    ) into counts;
    perform iiko_import.plan_till_waking(run.connection_id);
    perform iiko_import.finish_job(job_id, counts => counts);
end;
$$;

comment on function iiko_import.apply_terminal_groups is
'Mirrors a key''s terminal groups, the sleeping ones too.';
