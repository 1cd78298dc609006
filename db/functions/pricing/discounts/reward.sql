create type pricing.reward as (
    promotion_id bigint,
    name text,
    amount_left numeric
);

comment on type pricing.reward is 'A promotion, and how much a cart lacks of its minimum.';
