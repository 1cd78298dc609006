create view platform.subscription as
select
    substr(p.proname, 4) as topic,
    format('%s.%I', p.pronamespace::regnamespace, p.proname) as handler,
    p.pronargs = 1 as takes_payload
from pg_catalog.pg_proc as p
where
    p.proname like 'on\_%'
    and oidvectortypes(p.proargtypes) in ('', 'jsonb')
    and p.proowner = (
        select n.nspowner from pg_catalog.pg_namespace as n
        where n.nspname = 'platform'
    );

comment on view platform.subscription is
'A module subscribes to a topic by defining the function on_<topic>(jsonb), or on_<topic>().';
