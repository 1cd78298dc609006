-- What a database that Vitrina is not yet in lacks, each with its remedy.
select problem
from (
    values
    (current_setting('server_version_num')::integer < 150000, 'PostgreSQL must be version 15 or newer.'),
    (
        -- With a Cyrillic capital and its small letter, written so that any encoding can read this.
        case when current_setting('server_encoding') = 'UTF8' then lower(chr(1071)) <> chr(1103) else true end,
        'The database must be in UTF8, with a locale that knows Russian letters, such as en_US.UTF-8 '
        'or C.UTF-8 but not C. Create it again with one.'
    ),
    (
        not (select rolcreaterole or rolsuper from pg_roles where rolname = current_user),
        format('The role %I must have CREATEROLE, since the API works through roles of its own.', current_user)
    ),
    (
        not (select pg_has_role(datdba, 'usage') from pg_database where datname = current_database()),
        format('The role %I must own the database %I.', current_user, current_database())
    ),
    (
        not has_schema_privilege('public', 'create'),
        format('The role %I must have CREATE on the schema public.', current_user)
    )
    union all
    select true, format('Vitrina installs the extension %1$s in a schema of its own. Run: drop extension %1$s', extname)
    from pg_extension
    where extname in ('pgcrypto', 'pg_trgm', 'fuzzystrmatch')
) as requirement (is_unmet, problem)
where is_unmet and not exists (select from pg_namespace where nspname = 'platform');
