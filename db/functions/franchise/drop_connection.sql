create function franchise.drop_connection(connection_id bigint)
returns void
language plpgsql security definer
set search_path = ''
as $$
begin
    delete from franchise.iiko_connection c where c.id = connection_id;
exception when foreign_key_violation then
    raise sqlstate 'PT409' using message = 'IN_USE',
        detail = 'The connection has restaurants that are no longer drafts, so it stays. '
            'Replace its key, or disable its franchisee to stop using it.';
end;
$$;

comment on function franchise.drop_connection is 'Forgets a key that has no restaurants but drafts.';

grant execute on function franchise.drop_connection to vitrina_staff;
