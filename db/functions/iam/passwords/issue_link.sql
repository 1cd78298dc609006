create function iam.issue_link(person_id bigint)
returns iam.issued_link
language plpgsql security definer
set search_path = ''
as $$
declare
    person iam.admin_user := iam.lock_managed_user(person_id);
    token text := platform.new_token();
    expiry timestamptz
        := now() + case when person.password_hash is null then interval '7 days' else '24 hours' end;
begin
    if not person.is_active then
        perform platform.refuse(409, 'ACCOUNT_DISABLED.reactivate_first');
    elsif person.id::text = platform.context('user_id') then
        -- Or a stolen access token would be enough to take an account for good.
        perform platform.refuse(409, 'OWN_ACCOUNT.change_password');
    end if;
    delete from iam.link l where l.user_id = person.id;
    insert into iam.link (user_id, token_hash, issued_by, expires_at)
    values (person.id, platform.hash_token(token), platform.context('user_id')::bigint, expiry);
    -- After "#", the token reaches no server's log.
    return (
        person.id, concat(platform.request_header('x-site'), '/admin/link#', token), token, expiry
    )::iam.issued_link;
end;
$$;

comment on function iam.issue_link is 'A one-time link to set a password, in place of any earlier one.';

grant execute on function iam.issue_link to vitrina_staff;
