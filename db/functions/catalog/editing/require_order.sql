create function catalog.require_order(previous_ids bigint[], present bigint[])
returns void
language plpgsql stable
as $$
begin
    if previous_ids is distinct from present then
        perform platform.refuse(409, 'STALE_LIST.changed', 'previous_ids');
    end if;
end;
$$;

comment on function catalog.require_order is
'Refuses to replace an order that the caller has not seen. A list has no row to hold a version.';

grant execute on function catalog.require_order to vitrina_admin;
