create function iiko_import.apply_organizations(job_id bigint, listed jsonb)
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
        select distinct on (id) id, entry
        from jsonb_array_elements(listed) entry, iiko_import.json_uuid(entry -> 'id') id
        where id is not null
    ),
    written as (
        insert into iiko_import.organization as o (connection_id, id, name, source_data)
        select run.connection_id, s.id,
            coalesce(iiko_import.json_text(s.entry -> 'name'), s.id::text), s.entry
        from seen s
        on conflict (connection_id, id) do update
        set name = excluded.name, source_data = excluded.source_data, missing_since = null
        where o.source_data <> excluded.source_data or o.missing_since is not null
        returning 1
    ),
    vanished as (
        update iiko_import.organization o set missing_since = now()
        where o.connection_id = run.connection_id and o.missing_since is null
            and o.id not in (select s.id from seen s)
        returning 1
    )
    select iiko_import.directory_counts(
        (select count(*) from seen), (select count(*) from written), (select count(*) from vanished)
    ) into counts;

    perform iiko_import.draft_restaurants(run.connection_id, listed);
    if listed <> '[]' and not exists (
        select from restaurant.restaurant r where r.iiko_connection_id = run.connection_id
    ) then
        perform iiko_import.finish_job(job_id, 'ALREADY_CONNECTED',
            platform.sentence('ALREADY_CONNECTED.other_key'));
        return;
    end if;
    perform iiko_import.finish_job(job_id, counts => counts);
    perform iiko_import.request_job(run.connection_id, job, run.trigger)
    from unnest('{TERMINALS,MENU_LIST}'::text[]) job;
end;
$$;

comment on function iiko_import.apply_organizations is
'Mirrors a key''s organizations, and asks for the directories that depend on them.';
