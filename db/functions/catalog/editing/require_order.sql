create function catalog.require_order(previous_ids bigint[], present bigint[])
returns void
language sql stable
as $$
    select platform.refuse(409, 'STALE_LIST.changed', 'previous_ids')
    where previous_ids is distinct from present;
$$;

comment on function catalog.require_order is
'Refuses to replace an order that the caller has not seen. A list has no row to hold a version.';

grant execute on function catalog.require_order to vitrina_admin;
