create view platform.foreign_key with (security_invoker) as
select
    k.conrelid::regclass::text as source,
    a.attname::text as field,
    k.confrelid::regclass::text as target,
    a.attnotnull as is_required,
    k.confdeltype = 'c' as is_part,
    k.conrelid as source_id,
    a.attnum = own.conkey[1] as leads_key,
    cardinality(own.conkey) > 1 as is_of_link_table
from pg_catalog.pg_constraint as k
inner join pg_catalog.pg_attribute as a on k.conrelid = a.attrelid and k.conkey[1] = a.attnum
left join pg_catalog.pg_constraint as own on k.conrelid = own.conrelid and own.contype = 'p'
where k.contype = 'f' and cardinality(k.conkey) = 1;

comment on view platform.foreign_key is
'Foreign keys of one column. A part is deleted with what it refers to. '
'A link table, and a row that extends another, have their owner at the head of their key.';

grant select on platform.foreign_key to vitrina_admin;
