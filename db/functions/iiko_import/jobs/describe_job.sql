create function iiko_import.describe_job(job_id bigint)
returns iiko_import.started_job
language sql stable
as $$
    select j.id, j.connection_id, j.job, k.menu_api,
        (select min(i.external_menu_id) from iiko_import.import_run i where i.sync_run_id = j.id),
        k.price_category_id,
        array(
            select r.iiko_organization_id from iiko_import.job_restaurants(j.id) r
            union all
            select o.id from iiko_import.organization o
            where j.job = 'TERMINALS' and o.connection_id = j.connection_id
                and o.missing_since is null
            order by 1
        ),
        array(select i.id from iiko_import.import_run i where i.sync_run_id = j.id order by i.id),
        array(
            select distinct r.iiko_terminal_group_id from iiko_import.job_restaurants(j.id) r
            where j.job in ('TILLS', 'AWAKE') order by 1
        )
    from iiko_import.sync_run j join franchise.iiko_connection k on k.id = j.connection_id
    where j.id = job_id;
$$;

comment on function iiko_import.describe_job is 'What a running job has to ask iiko for.';
