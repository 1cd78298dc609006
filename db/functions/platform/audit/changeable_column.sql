create view platform.changeable_column as
select
    t.name as table_name,
    a.attname::text as name,
    a.atttypid::regtype::text as type,
    a.attname = any(t.fixed) as is_fixed,
    array_position(k.conkey, a.attnum) as key_place,
    case when a.attnotnull then pg_get_expr(d.adbin, d.adrelid) end as required_default
from platform.changeable_table as t
inner join pg_catalog.pg_constraint as k on t.name::regclass = k.conrelid and k.contype = 'p'
inner join pg_catalog.pg_attribute as a on k.conrelid = a.attrelid and a.attnum > 0 and not a.attisdropped
left join pg_catalog.pg_attrdef as d on a.attrelid = d.adrelid and a.attnum = d.adnum
where
    a.attgenerated = ''
    and a.attname not in ('version', 'created_at', 'updated_at', 'published_at', 'decided_at', 'decided_by')
    -- The rest of a file is the worker's.
    and (
        t.name <> 'media.file' or a.attname in ('id', 'original_name', 'alt', 'folder', 'focal_x', 'focal_y')
    );

comment on view platform.changeable_column is 'The fields that a change may hold: all but the bookkeeping.';
