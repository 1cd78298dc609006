\ir ../support.psql

create table t.module (name, layer) as
values
('platform', 1), ('franchise', 2), ('restaurant', 3), ('iiko_import', 5), ('catalog', 6),
('storefront', 7), ('api_storefront', 9), ('api_service', 9);

create view t.routine as
select
    p.*,
    m.name as module
from pg_proc as p inner join t.module as m on p.pronamespace = m.name::regnamespace;

create view t.relation as
select
    c.*,
    m.name as module
from pg_class as c inner join t.module as m on c.relnamespace = m.name::regnamespace;

create view t.source (module, object, body) as
select
    module,
    oid::regproc::text as object,
    pg_get_functiondef(oid) as body
from t.routine
union all
select
    module,
    oid::regclass::text as object,
    pg_get_viewdef(oid) as body
from t.relation
where relkind = 'v'
union all
select
    r.module,
    k.conname,
    pg_get_constraintdef(k.oid) as body
from t.relation as r inner join pg_constraint as k on r.oid = k.conrelid;

select set_eq(
    $$select nspname::text from pg_namespace where nspname !~ '^(pg_|information_schema$)'
      and nspname not in ('public', 'extensions', 'migration', 'pgmq', 'cron', 't')$$,
    'select name from t.module',
    'every schema has its place among the modules'
);

select is_empty(
    $$select s.object, used.name from t.source s join t.module own on own.name = s.module
      join t.module used on used.layer >= own.layer and used.name <> own.name
      where s.body ~ ('\m' || used.name || '\.[a-z]')$$,
    'a module uses only those in earlier layers'
);

select is_empty(
    $$select s.object, r.relname from t.source s
      join t.relation r on r.module = 'iiko_import' and r.relkind = 'r'
      where s.module in ('catalog', 'storefront') and s.body ~ ('iiko_import\.' || r.relname || '\M')$$,
    'the catalog and the storefront read imports through views, and have no foreign key to them'
);

select is_empty(
    $$select relname from t.relation where module like 'api\_%' and relkind in ('r', 'p', 'm')$$,
    'exposed schemas hold no tables'
);

select is_empty(
    $$select oid::regproc from t.routine
      where prosecdef and 'search_path=""' = any(proconfig) is not true$$,
    'every security definer function pins its search path'
);

select is_empty(
    $$select oid::regproc from pg_proc
      where (oid in (select oid from t.routine) or pronamespace = 'pgmq'::regnamespace)
          and has_function_privilege('public', oid, 'execute')$$,
    'nothing is executable by everybody'
);

select is_empty(
    $$select name from t.module
      where name not like 'api\_%' and has_schema_privilege('vitrina_anon', name, 'usage')
      union all
      select relname from t.relation
      where relkind in ('r', 'v') and has_table_privilege('vitrina_anon', oid, 'insert, update, delete')$$,
    'an anonymous caller sees only exposed schemas, and writes to no view'
);

select is_empty(
    $$select k.conname from pg_constraint k join t.relation r on r.oid = k.conrelid
      where k.contype = 'f' and not exists (
          select from pg_index i where i.indrelid = k.conrelid and i.indpred is null
              and (i.indkey::smallint[])[0:cardinality(k.conkey) - 1] @> k.conkey
      )$$,
    'every foreign key has an index'
);

select is_empty(
    $$select oid::regproc::text from t.routine where obj_description(oid, 'pg_proc') is null
      union all
      select oid::regclass::text from t.relation
      where relkind = 'v' and obj_description(oid, 'pg_class') is null$$,
    'every function and view has a comment'
);

select is_empty(
    $$select r.relname, a.attname from t.relation r join pg_attribute a on a.attrelid = r.oid
      where a.atttypid in ('real'::regtype, 'float8'::regtype)$$,
    'no column is a float'
);

select is_empty(
    $$select relname from t.relation where relname like 'staged%' and relpersistence <> 'u'$$,
    'staging writes no WAL'
);

select finish();
rollback;
