create schema api_storefront;
comment on schema api_storefront is 'Vitrina storefront API';

create schema api_service;
comment on schema api_service is 'Health, metrics and webhooks, each at its own nginx location';

grant usage on schema api_storefront, api_service to vitrina_anon;

-- PostgREST sends a value of this domain as it is, whatever the client accepts.
create domain public."*/*" as bytea; -- noqa: RF05
