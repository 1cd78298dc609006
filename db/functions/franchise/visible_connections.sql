create function franchise.visible_connections()
returns setof bigint
-- As a subquery in a policy, it and its own policies would be planned anew for each mention of a table.
language plpgsql stable parallel safe rows 20
as $$
begin
    return query select c.id from franchise.iiko_connection c;
end;
$$;

comment on function franchise.visible_connections is
'The ids of the connections that row security shows the caller.';

grant execute on function franchise.visible_connections to vitrina_staff;
