-- Whatever the database may say, it can say in both languages.
\ir ../support.psql

create view t.definition as
select
    oid::regproc::text as name,
    pg_get_functiondef(oid) as body
from pg_proc
where prokind <> 'a' and oid >= 16384 and pronamespace <> 't'::regnamespace
union all
select
    oid::regclass::text as name,
    pg_get_viewdef(oid) as body
from pg_class
where relkind = 'v' and oid >= 16384 and relnamespace <> 't'::regnamespace;

create function t.parameters(wording text) returns text[] language sql
as $$ select array(select distinct p[1] from regexp_matches(wording, '\{(\w+)\}', 'g') p order by 1) $$;

select is_empty(
    $$select d.name, r[1]
      from t.definition d, regexp_matches(d.body, '''([A-Z_]+\.[a-z0-9_]*[a-z0-9])''', 'g') r
      where platform.say(r[1]) is null$$,
    'every reason that a function or view names has its wording'
);

select is_empty(
    $$select 'JOB.' || lower(job) from iiko_import.job
      union select 'PROVIDER.' || lower(code) from notification.send_outcome where code <> 'SENT'
      union select 'TRIAL_ASSUMPTION.' || lower(kind) from ordering.trial_kind
      union select 'INVALID_SETTING.' || type from platform.setting_definition
      union select 'COLUMN.' || field from catalog.sheet_column
      except select reason from platform.wording$$,
    'so has every member of a list that is worded by its code'
);

select is_empty(
    $$select reason from platform.wording where t.parameters(en) <> t.parameters(ru)$$,
    'English and Russian name the same parameters'
);

select is_empty(
    $$select reason from platform.wording where ru !~ '[а-я]' and en ~ '[a-z] [a-z]' or en ~ '[а-я]'$$,
    'each is in its own language'
);

select is_empty(
    $$select name from t.definition where body ~* 'raise sqlstate ''PT' and name !~ '^migration\.'$$,
    'no function words an error by itself'
);

select finish();
rollback;
