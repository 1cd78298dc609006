create function configure_connection(
    legal_entity_id bigint, menu_api text, price_category_id uuid default null, version integer default null
)
returns void
language sql
as $$
    select platform.require('secrets.write'), platform.visible('franchise.legal_entity', legal_entity_id);
    select platform.guard_version(
        'franchise.legal_entity', jsonb_build_object('id', legal_entity_id), version
    );
    select platform.invalid('menu_api', 'INVALID_VALUE.menu_format')
    where lower(menu_api) in ('v3', 'v2') is not true;
    select iiko_import.configure_connection(
        franchise.connection_of(legal_entity_id), lower(menu_api), price_category_id,
        drop_price_category => price_category_id is null
    );
$$;

comment on function configure_connection is
'Sets how menus are asked for: the method, and the price category or, if omitted, none.';

grant execute on function configure_connection to vitrina_staff;
