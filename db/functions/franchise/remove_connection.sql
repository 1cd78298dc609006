create function franchise.remove_connection(connection_id bigint)
returns void
language plpgsql
as $$
declare
    entity_id bigint;
    owner_id bigint;
    made_at timestamptz;
begin
    select c.legal_entity_id, c.created_at into entity_id, made_at
    from franchise.iiko_connection c where c.id = connection_id;
    perform franchise.drop_connection(connection_id);
    -- Rows made in one transaction share their time.
    delete from franchise.legal_entity e where e.id = entity_id and e.created_at = made_at and e.inn is null
    returning e.franchisee_id into owner_id;
    begin
        delete from franchise.franchisee f where f.id = owner_id and f.created_at = made_at;
    exception when foreign_key_violation then
        -- It has been given staff or another legal entity since.
        null;
    end;
end;
$$;

comment on function franchise.remove_connection is
'Takes back a connection that has only drafts, and the empty records that were made for it.';
