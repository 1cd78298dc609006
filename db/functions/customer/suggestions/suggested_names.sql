create type customer.suggested_names as (names text [], is_pending boolean); -- noqa: RF04
create domain customer.suggested_names_json as jsonb;

comment on type customer.suggested_names is 'While is_pending, ask again in a quarter of a second.';
