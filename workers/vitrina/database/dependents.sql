-- How a DBA's objects outlive the reloading of db/functions. None is dropped or made again, so each
-- keeps its owner, grants and rows, and none of their code is run.
--
-- What they depend on is held instead of dropped: emptied, so that it is in no migration's way, and
-- put aside in the schema `migration`. The loader brings it back and replaces it in place. If its
-- columns or arguments have changed, it stays aside as a stand-in, and passes on to the new one.

create table if not exists migration.stand_in (
    name text primary key,
    original_schema text not null,
    original_name text not null
);

create table if not exists migration.outdated (
    object text primary key,
    problem text not null,
    definition text,
    noted_at timestamptz not null default now()
);

create or replace function migration.is_gone(name text)
returns boolean
language plpgsql stable
as $$
begin
    raise object_not_in_prerequisite_state using
        message = format('Vitrina no longer has %s', name), hint = 'See the table "outdated" in the schema "migration".';
end;
$$;
grant execute on function migration.is_gone to public;

create temporary table held (
    oid oid primary key,
    kind text not null,
    original_schema text not null,
    original_name text not null,
    aside_name text not null,
    was_stand_in boolean not null,
    is_aside boolean not null default true,
    is_gone boolean not null default false,
    gone_columns smallint[] not null default '{}'
) on commit drop;

create temporary table dependent (held oid, column_number integer, object text, definition text) on commit drop;

create temporary table kept_grant (privilege text, kind text, object text, grantee text) on commit drop;

create temporary table foreign_object (oid oid) on commit drop;

create function pg_temp.name_of(object pg_temp.held)
returns text
language sql
return case object.kind
    when 'view' then object.oid::regclass::text
    when 'routine' then object.oid::regprocedure::text
    else object.oid::regtype::text
end;

create function pg_temp.original_of(object pg_temp.held)
returns text
language sql
return format('%I.%I', object.original_schema, object.original_name);

-- Defines a held view over its successor, as far as that has its columns. Returns those that it lacks.
create function pg_temp.redefine_view(object pg_temp.held, successor regclass)
returns smallint[]
language plpgsql
as $$
declare
    columns text;
    gone smallint[];
begin
    select
        string_agg(format(
            '(%s)::%s %s as %I',
            coalesce(quote_ident(fresh.attname), format(
                'case when migration.is_gone(%L) then null::%s end',
                pg_temp.original_of(object) || '.' || was.attname, was.atttypid::regtype
            )),
            format_type(was.atttypid, was.atttypmod),
            'collate ' || nullif(was.attcollation, 0)::regcollation, was.attname
        ), ', ' order by was.attnum),
        array_agg(was.attnum) filter (where fresh.attname is null)
    into columns, gone
    from pg_attribute was
    left join pg_attribute fresh on fresh.attrelid = successor and fresh.attname = was.attname
        -- A cast between other types could change a value unnoticed.
        and (fresh.atttypid = was.atttypid or was.atttypid = 'text'::regtype)
    where was.attrelid = object.oid and was.attnum > 0;

    execute format(
        'create or replace view %s as select %s %s', pg_temp.name_of(object), columns,
        coalesce('from ' || successor, format('where migration.is_gone(%L)', pg_temp.original_of(object)))
    );
    return coalesce(gone, '{}');
end;
$$;

create function pg_temp.redefine_function(object pg_temp.held, body text)
returns void
language plpgsql
as $$
begin
    execute (
        select format(
            'create or replace function %s.%I(%s) returns %s %s %s',
            p.pronamespace::regnamespace, p.proname, pg_get_function_arguments(p.oid),
            pg_get_function_result(p.oid),
            case p.provolatile when 'i' then 'immutable' when 's' then 'stable' end, body
        )
        from pg_proc p where p.oid = object.oid
    );
end;
$$;

create function pg_temp.hold(statement text)
returns void
language plpgsql
as $$
declare
    kind text := replace(split_part(statement, ' ', 2), 'domain', 'type');
    target text := substring(statement from '^drop \w+ (.*)');
    object pg_temp.held;
begin
    insert into pg_temp.held
    select
        o.oid, kind, coalesce(s.original_schema, n.nspname), coalesce(s.original_name, o.name),
        coalesce(s.name, left(o.name, 50) || '_' || o.oid), s.name is not null
    from (
        select oid, relnamespace, relname from pg_class
        where oid = case when kind = 'view' then to_regclass(target) end
        union all
        select oid, pronamespace, proname from pg_proc
        where oid = case when kind = 'routine' then to_regprocedure(target) end
        union all
        select oid, typnamespace, typname from pg_type
        where oid = case when kind = 'type' then to_regtype(target) end
    ) o (oid, schema, name)
    join pg_namespace n on n.oid = o.schema
    left join migration.stand_in s on n.nspname = 'migration' and s.name = o.name
    returning * into strict object;

    if kind = 'view' then
        perform pg_temp.redefine_view(object, null);
    elsif kind = 'routine' then
        perform pg_temp.redefine_function(object, format(
            'language plpgsql as %L',
            format('begin perform migration.is_gone(%L); end', pg_temp.original_of(object))
        ));
    end if;
end;
$$;

create function pg_temp.try_drop(statement text)
returns boolean
language plpgsql
as $$
begin
    execute statement;
    return true;
exception when dependent_objects_still_exist then
    return false;
end;
$$;

create function pg_temp.move(object pg_temp.held, schema text, name text)
returns void
language plpgsql
as $$
begin
    execute format('alter %s %s rename to %I', object.kind, pg_temp.name_of(object), 'moved_' || object.oid);
    execute format('alter %s %s set schema %I', object.kind, pg_temp.name_of(object), schema);
    execute format('alter %s %s rename to %I', object.kind, pg_temp.name_of(object), name);
end;
$$;

create function pg_temp.keep_grants(drops text[])
returns void
language sql
as $$
    insert into pg_temp.kept_grant
    select
        a.privilege_type || coalesce(' (' || quote_ident(o.column_name) || ')', ''),
        replace(o.kind, 'view', 'table'), o.name,
        coalesce(quote_ident(r.rolname), 'public') || case when a.is_grantable then ' with grant option' else '' end
    from (
        select 'view', oid::regclass::text, null, relowner, relacl from pg_class where relkind = 'v'
        union all
        select 'view', c.oid::regclass::text, a.attname, c.relowner, a.attacl
        from pg_class c join pg_attribute a on a.attrelid = c.oid
        where c.relkind = 'v' and a.attacl is not null
        union all
        select 'routine', oid::regprocedure::text, null, proowner, proacl from pg_proc where proacl is not null
    ) o (kind, name, column_name, owner, acl)
    cross join aclexplode(o.acl) a
    left join pg_roles r on r.oid = a.grantee
    where format('drop %s %s', o.kind, o.name) in (select unnest(drops))
        -- A stand-in keeps its own, and the files grant what the API's roles and the reporter have.
        and o.name ~ '^\w+\.' and a.grantee <> o.owner
        and r.rolname ~ '^vitrina_(anon|guest|staff|admin|franchise)$' is not true
        and (r.rolname, o.kind, split_part(o.name, '.', 1)) is distinct from ('vitrina_reporter', 'view', 'reporting');
$$;

create function pg_temp.keep_definitions()
returns void
language sql
as $$
    insert into pg_temp.dependent
    select h.oid, d.refobjsubid, o.type || ' ' || o.identity, case d.classid
        when 'pg_rewrite'::regclass then pg_get_viewdef(w.ev_class)
        when 'pg_proc'::regclass then (select pg_get_functiondef(oid) from pg_proc where oid = d.objid and prokind <> 'a')
    end
    from pg_temp.held h
    left join pg_class c on c.oid = h.oid
    left join pg_type t on t.oid = coalesce(c.reltype, h.oid)
    cross join lateral (
        values
        ('pg_proc'::regclass, h.oid), ('pg_class', t.typrelid), ('pg_type', t.oid), ('pg_type', t.typarray)
    ) part (catalog, oid)
    join pg_depend d on (d.refclassid, d.refobjid, d.deptype) = (part.catalog, part.oid, 'n')
    left join pg_rewrite w on d.classid = 'pg_rewrite'::regclass and w.oid = d.objid
    cross join pg_identify_object(
        case when w.oid is null then d.classid else 'pg_class'::regclass end, coalesce(w.ev_class, d.objid), 0
    ) o
    where coalesce(w.ev_class, d.objid) not in (
        select oid from pg_temp.held
        union all select typrelid from pg_type join pg_temp.held using (oid)
    );
$$;

create function pg_temp.unload(drops text[])
returns void
language plpgsql
as $$
declare
    statement text;
    object pg_temp.held;
begin
    perform pg_temp.keep_grants(drops);
    foreach statement in array drops loop
        if not pg_temp.try_drop(statement) then
            perform pg_temp.hold(statement);
        end if;
    end loop;
    -- Some were needed only by one that has since been emptied.
    loop
        delete from pg_temp.held h where pg_temp.try_drop(format('drop %s %s', h.kind, pg_temp.name_of(h)));
        exit when not found;
    end loop;
    perform pg_temp.keep_definitions();

    for object in select * from pg_temp.held where not was_stand_in loop
        for statement in
            select format('revoke all on %s %s from %I', replace(object.kind, 'view', 'table'),
                pg_temp.name_of(object), rolname)
            from pg_roles where rolname ~ '^vitrina_(anon|guest|staff|admin|franchise)$'
        loop
            execute statement;
        end loop;
        perform pg_temp.move(object, 'migration', object.aside_name);
    end loop;

    -- Each upgrade gives vitrina_owner all that is Vitrina's, so what it lacks by now is a DBA's.
    insert into pg_temp.foreign_object
    select o.oid
    from (
        select oid, relnamespace, relowner, relkind in ('v', 'm') from pg_class
        union all select oid, pronamespace, proowner, false from pg_proc
    ) o (oid, schema, owner, is_view)
    join pg_namespace n on n.oid = o.schema
    where o.oid >= 16384 and o.oid not in (select oid from pg_temp.held)
        and (o.is_view or n.nspowner = to_regrole('vitrina_owner') and o.owner <> n.nspowner);
end;
$$;

create function pg_temp.shape_of(type regtype)
returns text
language sql
return (
    select concat(
        format_type(t.typbasetype, t.typtypmod), t.typnotnull, t.typdefault,
        array(select pg_get_constraintdef(k.oid) from pg_constraint as k where k.contypid = t.oid order by 1),
        array(
            select (a.attname, a.atttypid, a.atttypmod, a.attcollation)::text from pg_attribute as a
            where a.attrelid = t.typrelid order by a.attnum
        )
    )
    from pg_type as t where t.oid = type
);

-- `replacing` is the file with "create or replace" for these names, and with their types made in pg_temp.
create function pg_temp.load_in_place(names text[], replacing text, plain text)
returns void
language plpgsql
as $$
declare
    objects pg_temp.held[] := array(
        select h from pg_temp.held h where not h.was_stand_in and h.aside_name = any(names)
    );
    object pg_temp.held;
begin
    perform pg_temp.move(o, o.original_schema, o.original_name) from unnest(objects) o;
    execute replacing;
    foreach object in array objects loop
        if object.kind = 'type' then
            if pg_temp.shape_of(object.oid) <> pg_temp.shape_of(to_regtype('pg_temp.' || object.aside_name)) then
                raise invalid_object_definition;
            end if;
            execute format('drop type pg_temp.%I', object.aside_name);
        -- With other arguments, "create or replace" has made a second function beside it.
        elsif exists (select from pg_proc where oid = object.oid and prosrc ~ 'migration\.is_gone') then
            raise invalid_function_definition;
        end if;
    end loop;
    update pg_temp.held set is_aside = false where aside_name = any(names);
exception
    when undefined_function or undefined_table or undefined_object or lock_not_available or deadlock_detected then
        raise;
    when others then
        execute plain;
end;
$$;

-- By name, so that arguments and columns that have changed places are not mixed up.
create function pg_temp.forwarding_body(object pg_temp.held)
returns text
language sql
return (
    with argument as (
        select a.name, coalesce(a.mode, 'i') as mode, a.position
        from pg_proc as p, unnest(coalesce(p.proallargtypes, p.proargtypes::oid[]), p.proargnames, p.proargmodes)
            with ordinality as a (type, name, mode, position)
        where p.oid = object.oid
    ),
    input as (
        select name, row_number() over (order by position) as number from argument where mode in ('i', 'b', 'v')
    )
    select format(
        'language sql begin atomic select %s from %s(%s) r; end',
        coalesce(
            (select string_agg('r.' || quote_ident(name), ', ' order by position) from argument
             where mode in ('o', 'b', 't')),
            (select string_agg('r.' || quote_ident(a.attname), ', ' order by a.attnum)
             from pg_proc as p join pg_type as t on t.oid = p.prorettype join pg_attribute as a on a.attrelid = t.typrelid
             where p.oid = object.oid and a.attnum > 0 and not a.attisdropped),
            '*'
        ),
        pg_temp.original_of(object),
        (select string_agg(concat(quote_ident(nullif(name, '')) || ' => ', '$', number), ', ' order by number) from input)
    )
);

create function pg_temp.forward(object pg_temp.held)
returns void
language plpgsql
as $$
declare
    gone smallint[];
begin
    if object.kind = 'view' then
        gone := pg_temp.redefine_view(object, pg_temp.original_of(object)::regclass);
        update pg_temp.held set gone_columns = gone where oid = object.oid;
    elsif object.kind = 'routine' then
        perform pg_temp.redefine_function(object, pg_temp.forwarding_body(object));
    end if;
exception when syntax_error_or_access_rule_violation or invalid_schema_name or feature_not_supported then
    update pg_temp.held set is_gone = true where oid = object.oid;
end;
$$;

create function pg_temp.grant_again(kept pg_temp.kept_grant)
returns void
language plpgsql
as $$
declare
    statement text := format('grant %s on %s %%s to %s', kept.privilege, kept.kind, replace(kept.grantee, '%', '%%'));
    object text;
begin
    -- A function whose arguments have changed is found by its name alone.
    foreach object in array array[kept.object, split_part(kept.object, '(', 1)] loop
        begin
            execute format(statement, object);
            return;
        exception when syntax_error_or_access_rule_violation or invalid_schema_name then
            null;
        end;
    end loop;
    insert into migration.outdated (object, problem, definition)
    values (
        format('grant of %s on %s to %s', lower(kept.privilege), kept.object, kept.grantee),
        'is lost, since Vitrina no longer has what it was on', format(statement, kept.object)
    )
    on conflict on constraint outdated_pkey do update set noted_at = now();
end;
$$;

-- Returns what a DBA has to be told.
create function pg_temp.settle_dependents()
returns setof text
language sql
as $$
    select pg_temp.forward(h) from pg_temp.held h where h.is_aside;
    select pg_temp.grant_again(g) from pg_temp.kept_grant g;

    delete from migration.stand_in;
    insert into migration.stand_in select aside_name, original_schema, original_name from pg_temp.held where is_aside;

    insert into migration.outdated (object, problem, definition)
    select d.object, coalesce(
        'no longer works, since Vitrina has removed or changed ' || string_agg(distinct case
            when h.is_gone then pg_temp.original_of(h)
            when d.column_number = any(h.gone_columns) then pg_temp.original_of(h) || '.' || a.attname
        end, ', '),
        format('still works, through a stand-in for the earlier %s', string_agg(distinct pg_temp.original_of(h), ', '))
    ), min(d.definition)
    from pg_temp.dependent d
    join pg_temp.held h on h.oid = d.held and h.is_aside
    left join pg_attribute a on a.attrelid = h.oid and a.attnum = d.column_number
    group by d.object
    -- The first definition is the one that its author wrote, with no stand-in's name in it.
    on conflict (object) do update set problem = excluded.problem, noted_at = now();
    delete from migration.outdated where noted_at < now() and object not like 'grant %';

    select format('Your %s %s.', object, problem) from migration.outdated where noted_at = now() order by 1;
$$;
