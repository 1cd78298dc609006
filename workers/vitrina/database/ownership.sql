-- A security definer function runs as its owner, which must not be the superuser that loaded it.
-- The same role owns the tables, since that is what takes such a function past row security.
do $$
declare
    object text;
begin
    for object in
        select made.name
        from (
            select oid, 'routine ' || oid::regprocedure, pronamespace, proowner, false from pg_proc
            union all
            select oid, 'table ' || oid::regclass, relnamespace, relowner, relkind = 'S' from pg_class
            where relkind in ('r', 'p', 'v', 'm', 'S')
        ) made (oid, name, schema, owner, is_sequence)
        join pg_namespace n on n.oid = made.schema and n.nspowner = 'vitrina_owner'::regrole
        where pg_get_userbyid(made.owner) = current_user
            and made.oid not in (select oid from pg_temp.foreign_object)
        -- A column's sequence changes owner only with its table.
        order by made.is_sequence
    loop
        execute format('alter %s owner to vitrina_owner', object);
    end loop;
end;
$$;
