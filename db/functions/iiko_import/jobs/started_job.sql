create type iiko_import.started_job as (
    sync_run_id bigint,
    connection_id bigint,
    job text,
    menu_api text,
    external_menu_id text,
    price_category_id uuid,
    organization_ids uuid [],
    import_run_ids bigint [],
    terminal_group_ids uuid []
);

comment on type iiko_import.started_job is 'All that a worker needs to make one call.';
