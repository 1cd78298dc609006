create function iiko_import.apply_menu_list(job_id bigint, menus jsonb, categories jsonb)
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
        from jsonb_array_elements(iiko_import.json_list(menus)) entry,
            iiko_import.json_text(entry -> 'id') id
        where length(id) < 200
    ),
    written as (
        insert into iiko_import.external_menu as m (connection_id, id, name)
        select run.connection_id, s.id, coalesce(iiko_import.json_text(s.entry -> 'name'), s.id)
        from seen s
        on conflict (connection_id, id) do update set name = excluded.name, missing_since = null
        where m is distinct from excluded
        returning 1
    ),
    vanished as (
        update iiko_import.external_menu m set missing_since = now()
        where m.connection_id = run.connection_id and m.missing_since is null
            and m.id not in (select s.id from seen s)
        returning 1
    )
    select iiko_import.directory_counts(
        (select count(*) from seen), (select count(*) from written), (select count(*) from vanished)
    ) into counts;

    update iiko_import.connection_state c
    set price_categories = jsonb_path_query_array(categories, '$[*] ? (exists(@.id))')
    where c.connection_id = run.connection_id;
    if iiko_import.json_list(menus) = '[]' then
        perform iiko_import.finish_job(job_id, 'NO_EXTERNAL_MENUS',
            platform.sentence('NO_EXTERNAL_MENUS.none_listed'), counts);
    else
        perform iiko_import.finish_job(job_id, counts => counts);
    end if;
end;
$$;

comment on function iiko_import.apply_menu_list is 'Mirrors a key''s menus and price categories.';
