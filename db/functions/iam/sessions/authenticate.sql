create function iam.authenticate()
returns void
language plpgsql stable security definer
set search_path = ''
as $$
declare
    session_id uuid;
    person_id bigint;
begin
    -- A guest's session is looked up by whatever asks who the guest is. Their doings are not audited.
    if current_setting('role') in ('vitrina_anon', 'vitrina_guest') then
        perform set_config('vitrina.actor', 'system', true);
        return;
    end if;

    -- The token only names the session. What it may do is looked up anew for every request.
    select s.id, s.user_id into session_id, person_id
    from iam.live_session s join iam.working_user u on u.id = s.user_id
    where s.id = (current_setting('request.jwt.claims', true)::jsonb ->> 'sid')::uuid
        and 'vitrina_' || u.office = current_setting('role');
    if not found then
        perform platform.refuse(401, 'SESSION_ENDED.sign_in_again');
    end if;
    perform iam.act_as(person_id, session_id);
end;
$$;

comment on function iam.authenticate is 'Sets who is acting, before every request.';

grant usage on schema iam to vitrina_anon, vitrina_guest;
grant execute on function iam.authenticate to vitrina_anon, vitrina_guest, vitrina_staff;
