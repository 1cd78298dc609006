create view platform.secret_column as
select
    a.attrelid::regclass as target,
    a.attname
from pg_attribute as a inner join pg_class as c on a.attrelid = c.oid
where a.atttypid = 'platform.secret'::regtype and c.relkind = 'r';

comment on view platform.secret_column is 'Every table''s columns that are encrypted under the master key.';
