create function iiko_import.begin_import(job_id bigint, target restaurant.restaurant)
returns bigint
language sql
as $$
    insert into iiko_import.import_run (sync_run_id, restaurant_id, external_menu_id, organization_id)
    values (job_id, target.id, target.iiko_external_menu_id, target.iiko_organization_id)
    returning id;
$$;

comment on function iiko_import.begin_import is 'Opens a restaurant''s import within a job.';
