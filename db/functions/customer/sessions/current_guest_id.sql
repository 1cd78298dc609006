create function customer.current_guest_id()
returns bigint
language plpgsql stable security definer
set search_path = ''
as $$
declare
    guest_id bigint := (
        select s.customer_id from customer.session s
        where s.id = customer.session_id() and s.expires_at > now()
    );
begin
    if guest_id is null then
        perform platform.refuse(401, 'SESSION_ENDED.sign_in_again');
    end if;
    return guest_id;
end;
$$;

comment on function customer.current_guest_id is 'The guest who is signed in, or 401.';

grant execute on function customer.current_guest_id to vitrina_guest;
