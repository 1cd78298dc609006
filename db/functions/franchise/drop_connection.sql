create function franchise.drop_connection(connection_id bigint)
returns void
language plpgsql security definer
set search_path = ''
as $$
begin
    delete from franchise.iiko_connection c where c.id = connection_id;
exception when foreign_key_violation then
    perform platform.refuse(409, 'IN_USE.connection');
end;
$$;

comment on function franchise.drop_connection is 'Forgets a key that has no restaurants but drafts.';

grant execute on function franchise.drop_connection to vitrina_staff;
