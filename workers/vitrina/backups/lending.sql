-- Only a superuser may give an object to a role that it is not in, or that may not create in its schema.
-- A dump grants that right after it has needed it, so it is lent for as long as the dump loads.

create function pg_temp.lend_schemas(facts jsonb)
returns void
language plpgsql
as $$
declare
    name text;
begin
    for name in
        select jsonb_array_elements_text(facts -> 'roles') where not current_setting('is_superuser')::boolean
    loop
        if not pg_has_role(name, 'usage') then
            execute format('grant %I to current_user', name);
        end if;
        execute format('alter default privileges grant create on schemas to %I', name);
        execute format('grant create on schema public to %I', name);
    end loop;
end;
$$;

create function pg_temp.take_schemas_back(facts jsonb)
returns void
language plpgsql
as $$
declare
    name text;
    schema text;
begin
    for name in
        select jsonb_array_elements_text(facts -> 'roles') where not current_setting('is_superuser')::boolean
    loop
        execute format('alter default privileges revoke create on schemas from %I', name);
        for schema in
            select n.nspname from pg_namespace n, aclexplode(n.nspacl) a
            where pg_get_userbyid(a.grantee) = name and a.privilege_type = 'CREATE' and a.grantee <> n.nspowner
                and jsonb_build_array(n.nspname, name) not in (select jsonb_array_elements(facts -> 'schema_creators'))
        loop
            execute format('revoke create on schema %I from %I', schema, name);
        end loop;
    end loop;
end;
$$;
