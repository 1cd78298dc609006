create type customer.found_consent as (
    id bigint,
    guest_id bigint,
    kind text,
    version integer,
    is_given boolean,
    occasion text,
    recorded_at timestamptz
);

comment on type customer.found_consent is 'A consent that was given or withdrawn, as staff see it.';
