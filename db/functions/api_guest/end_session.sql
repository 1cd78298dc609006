create function api_guest.end_session(session_id uuid)
returns void
language plpgsql
as $$
declare
    guest_id bigint := customer.current_guest_id();
begin
    delete from customer.session s where s.id = session_id and s.customer_id = guest_id;
    if not found then
        perform platform.refuse(404, 'NOT_FOUND.no_session');
    end if;
end;
$$;

comment on function api_guest.end_session is 'Signs the guest out of one of their sessions.';

grant execute on function api_guest.end_session to vitrina_guest;
