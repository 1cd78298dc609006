create type iiko_import.sync_period as (
    starts_at timestamptz,
    ends_at timestamptz,
    unchanged bigint,
    applied bigint,
    with_issues bigint,
    failed bigint
);

comment on type iiko_import.sync_period is 'The menu imports that began in a period, by outcome.';
