-- A missing grant would show only at run time, so this follows the code from each API to all that it uses.
\ir ../support.psql

create table t.api_role (name) as
values ('vitrina_anon'::name), ('vitrina_guest'), ('vitrina_admin'), ('vitrina_franchise');

create table t.object as
select
    oid,
    oid::regproc::text as name,
    pronamespace::regnamespace::text as module,
    true as is_function,
    not prosecdef as runs_as_caller,
    pg_get_functiondef(oid) as code
from pg_proc
where oid >= 16384 and prokind <> 'a'
union all
select
    oid,
    oid::regclass::text as name,
    relnamespace::regnamespace::text as module,
    false as is_function,
    'security_invoker=true' = any(reloptions) as runs_as_caller,
    pg_get_viewdef(oid) as code
from pg_class
where oid >= 16384 and relkind in ('r', 'v');

delete from t.object
where module ~ '^(t|public|extensions|cron|pg_.*)$';

create function t.holds(role name, object t.object, privilege text) returns boolean language sql
return case
    when object.is_function then has_function_privilege(role, object.oid, privilege)
    when privilege = 'delete' then has_table_privilege(role, object.oid, privilege)
    else has_any_column_privilege(role, object.oid, privilege)
end;

-- What using one object makes a role use next.
create function t.list_uses()
returns table (role name, source oid, used oid, privilege text) language sql as $$
    -- A plain view reads its tables as its owner, but calls its functions as the caller.
    select a.name, o.oid, used.oid, case when used.is_function then 'execute' else lower(m[1]) end
    from t.api_role a, t.object o
    cross join regexp_matches(
        regexp_replace(o.code, '--.*', '', 'gn'),
        '(?:(insert|update|delete)(?: into| from)?\s+)?\m([a-z_]+\."?\w+"?)(\(?)', 'gi'
    ) m
    join t.object used on used.name = m[2] and (used.is_function = (m[3] = '(') or m[1] is not null)
    where (o.runs_as_caller or not o.is_function and used.is_function)
        -- Without catalog.read, which no franchisee has, it returns at once.
        and (a.name, o.name) <> ('vitrina_franchise', 'catalog.next_content_step')
    union
    select a.name, p.polrelid, d.refobjid, null
    from t.api_role a, pg_policy p join pg_depend d on d.objid = p.oid
    where exists (select from unnest(p.polroles) r where pg_has_role(a.name, r, 'usage'))
    union
    select a.name, part.relation, d.refobjid, null
    from t.api_role a, (
        select oid, conrelid from pg_constraint
        union all select oid, adrelid from pg_attrdef
        union all select indexrelid, indrelid from pg_index
    ) part (oid, relation)
    join pg_depend d on d.objid = part.oid and d.refclassid = 'pg_proc'::regclass
    where has_any_column_privilege(a.name, part.relation, 'insert, update')
    union
    select a.name, g.tgrelid, d.refobjid, null
    from t.api_role a, pg_trigger g
    join pg_depend d on d.objid = g.oid and d.refclassid = 'pg_proc'::regclass
    join t.object o on o.oid = g.tgrelid
    join (values (4, 'insert'), (8, 'delete'), (16, 'update')) event (bit, name) on g.tgtype & event.bit > 0
    -- That one fires on a column that only a definer writes.
    where t.holds(a.name, o, event.name) and g.tgname <> 'purge_menu';
$$;

create table t.use as select * from t.list_uses();

create table t.held as
select
    a.name as role,
    o.*
from t.api_role as a cross join t.object as o
where t.holds(a.name, o, case when o.is_function then 'execute' else 'select' end);

create table t.needed as
with recursive reached (role, oid, privilege) as (
    select
        role,
        oid,
        null::text
    from t.held
    where module ~ '^(api_|migration)' and has_schema_privilege(role, module, 'usage')
    union
    select
        u.role,
        u.used,
        u.privilege
    from reached as r inner join t.use as u on r.role = u.role and r.oid = u.source
)

select * from reached;

select is_empty(
    $$select distinct n.role, wanted, o.name from t.needed n join t.object o using (oid),
          coalesce(n.privilege, case when o.is_function then 'execute' else 'select' end) wanted
      where not t.holds(n.role, o, wanted)
          and o.oid not in (select tgfoid from pg_trigger)$$,
    'a role holds every grant that the code of its API needs'
);

select is_empty(
    $$select role, name from t.held
      where module !~ '^api_' and (role, oid) not in (select role, oid from t.needed)$$,
    'and may use nothing else'
);

select finish();
rollback;
