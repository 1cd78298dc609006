create type reporting.estimate as (
    closed_period_id bigint,
    off_sale_period_id bigint,
    variant_id bigint,
    cause text,
    began_at timestamptz,
    seconds bigint,
    amount bigint
);

comment on type reporting.estimate is
'What a period cost in a part of one hour. The amount is null if there is too little history.';
