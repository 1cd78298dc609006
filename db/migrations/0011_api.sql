create schema api_storefront;
comment on schema api_storefront is 'Vitrina storefront API';

create schema api_admin;
comment on schema api_admin is 'Vitrina head office API';

create schema api_franchise;
comment on schema api_franchise is 'Vitrina franchisee''s office API';

create schema api_service;
comment on schema api_service is 'Health, metrics, webhooks and OpenAPI, each at its own nginx location';

-- PostgREST sends a value of this domain as it is, whatever the client accepts.
create domain public."*/*" as bytea; -- noqa: RF05
