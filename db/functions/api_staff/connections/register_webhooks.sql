create function register_webhooks(legal_entity_id bigint, address text, is_replacing boolean default false)
returns void
language sql
as $$
    select platform.require('secrets.write');
    select iiko_import.request_webhooks(
        franchise.connection_of(platform.visible('franchise.legal_entity', legal_entity_id)),
        address, is_replacing
    );
$$;

comment on function register_webhooks is
'Asks iiko to report stops to this server''s address at once. "webhooks" shows the outcome.';

grant execute on function register_webhooks to vitrina_staff;
