\ir ../../support.psql

create table t.readable as
select
    c.oid,
    c.relkind,
    c.relnamespace::regnamespace::text as module
from pg_class as c
where
    c.oid >= 16384 and c.relkind in ('r', 'p', 'v', 'm')
    and c.relnamespace::regnamespace::text !~ '^(public$|cron$|pg_)'
    and c.oid <> 'migration.gate'::regclass
    and has_any_column_privilege('vitrina_reporter', c.oid, 'select');

-- Every column and function that those views use, through any others.
create table t.source as
with recursive used (oid, column_number) as (
    select
        oid,
        0
    from t.readable
    union
    select
        d.refobjid,
        d.refobjsubid
    from used as u
    inner join pg_rewrite as w on u.oid = w.ev_class
    inner join pg_depend as d on w.oid = d.objid and d.classid = 'pg_rewrite'::regclass
)

select * from used;

select is_empty(
    $$select oid::regclass from t.readable where (module, relkind) <> ('reporting', 'v')$$,
    'a reporter reads only views of reporting'
);

select is_empty(
    $$select oid::regclass::text from pg_class
      where oid >= 16384 and relkind in ('r', 'p', 'v') and relpersistence <> 't'
          and relnamespace::regnamespace::text <> 'cron' and (
          has_any_column_privilege('vitrina_reporter', oid, 'insert, update')
          or has_table_privilege('vitrina_reporter', oid, 'delete, truncate')
      )
      union all
      select oid::regproc::text from pg_proc
      where prosecdef and has_function_privilege('vitrina_reporter', oid, 'execute')
      union all
      select nspname from pg_namespace
      where nspname !~ '^pg_' and (
          has_schema_privilege('vitrina_reporter', oid, 'create')
          or has_schema_privilege('vitrina_reporter', oid, 'usage')
          and nspname not in ('reporting', 'public', 'information_schema', 'migration')
      )
      union all
      select rolname from pg_roles
      where rolname <> 'vitrina_reporter' and pg_has_role('vitrina_reporter', oid, 'member')$$,
    'and can write nothing, call no definer, enter no module and take no other role'
);

select is_empty(
    $$select c.oid::regclass, a.attname from t.source s
      join pg_class c on c.oid = s.oid and c.relkind = 'r'
      left join pg_attribute a on a.attrelid = c.oid and a.attnum = s.column_number
      where c.relnamespace::regnamespace::text in ('customer', 'iam', 'notification')
          or c.oid in ('ordering.contact'::regclass, 'payment.payer'::regclass)
          or c.oid = 'platform.audit_log'::regclass
          or a.attname ~ 'customer|guest|phone|email|address|comment|latitude|longitude|_hash$|_by$'
          or a.atttypid = 'platform.secret'::regtype$$,
    'none of them is made from anything that tells of a person'
);

select is_empty(
    $$select p.oid::regproc from t.source s join pg_proc p using (oid) where p.prosqlbody is null$$,
    'nor calls a function whose reading the catalog cannot show'
);

select
    lives_ok(
        format('set local role vitrina_reporter; table %s; reset role', oid::regclass),
        format('a reporter can read %s', oid::regclass)
    )
from t.readable;

select finish();
rollback;
