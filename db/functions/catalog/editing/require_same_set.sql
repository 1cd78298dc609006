create function catalog.require_same_set(field text, given bigint[], present bigint[])
returns void
language sql stable
as $$
    select platform.refuse(409, 'STALE_LIST.other_items', field)
    where (given @> present and given <@ present and cardinality(given) = cardinality(present)) is not true;
$$;

comment on function catalog.require_same_set is 'Refuses an order made from an outdated list.';

grant execute on function catalog.require_same_set to vitrina_admin;
