create function remove_connection(legal_entity_id bigint)
returns void
language sql
as $$
    select platform.require('secrets.write');
    select franchise.drop_connection(
        franchise.connection_of(platform.visible('franchise.legal_entity', legal_entity_id))
    );
$$;

comment on function remove_connection is
'Forgets an iiko key and its draft restaurants, unless one has been opened or closed.';

grant execute on function remove_connection to vitrina_staff;
