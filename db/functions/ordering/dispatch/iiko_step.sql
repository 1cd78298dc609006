create type ordering.iiko_step as (
    kind text,
    message_id bigint,
    read_count integer,
    restaurant_id bigint,
    order_ids bigint [],
    started_at timestamptz
);

comment on type ordering.iiko_step is 'A call under way: CHECK, CREATE, STATUS, ASK, FOLLOW, or an errand.';
