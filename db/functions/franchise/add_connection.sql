create function franchise.add_connection(franchisee_name text, iiko_key text)
returns bigint
language plpgsql
as $$
declare
    clean_name text := btrim(franchisee_name);
    clean_key text := franchise.clean_key(iiko_key);
    owner franchise.franchisee;
    entity franchise.legal_entity;
    found_id bigint;
begin
    if clean_key is null then
        perform platform.refuse(422, 'EMPTY_KEY.iiko');
    elsif coalesce(clean_name, '') = '' then
        perform platform.refuse(422, 'EMPTY_NAME.connection');
    end if;

    lock table franchise.franchisee in share row exclusive mode;
    select * into owner from franchise.franchisee f where lower(f.name) = lower(clean_name);
    if not found then
        insert into franchise.franchisee (name) values (clean_name) returning * into owner;
    end if;

    select c.id into found_id
    from franchise.iiko_connection c join franchise.legal_entity e on e.id = c.legal_entity_id
    where e.franchisee_id = owner.id and platform.decrypt(c.api_key) = clean_key;
    if found then
        return found_id;
    end if;

    insert into franchise.legal_entity (franchisee_id, name)
    values (owner.id, franchise.free_connection_name(owner.name, owner.id))
    returning * into entity;
    return franchise.connect_entity(entity.id, clean_key);
end;
$$;

comment on function franchise.add_connection is
'Stores a key under a new legal entity of a franchisee, or finds that key if it is there already.';
