create type storefront.reason as (
    variant_id bigint,
    code text,
    message text,
    since timestamptz,
    until timestamptz,
    author text,
    run_id bigint,
    suggestion_id bigint
);

comment on type storefront.reason is
'Why a variant is not on sale: since when, by whom or which import, and what waits in triage to mend it.';
