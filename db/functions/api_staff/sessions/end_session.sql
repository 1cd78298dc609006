create function end_session(session_id uuid)
returns void
language plpgsql
as $$
begin
    update iam.session s set end_reason = 'SIGNED_OUT' where s.id = session_id and s.end_reason is null;
    if not found then
        perform platform.refuse(404, 'NOT_FOUND.no_session');
    end if;
end;
$$;

comment on function end_session is 'Signs the caller out of one of their sessions.';

grant execute on function end_session to vitrina_staff;
