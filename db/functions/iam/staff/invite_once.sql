create function iam.invite_once(email text, full_name text, roles text[], franchisee_id bigint)
returns iam.issued_link
language plpgsql
as $$
declare
    issued iam.issued_link;
begin
    -- No link is stored, so a repeat gets a new one in place of the one that was lost.
    if platform.is_repeat(row(email, full_name, roles, franchisee_id)) then
        return iam.issue_link(platform.kept_reply()::bigint);
    end if;
    issued := iam.invite(email, full_name, roles, franchisee_id);
    perform platform.keep_reply(issued.user_id);
    return issued;
end;
$$;

comment on function iam.invite_once is 'Invites a person, unless an earlier attempt of this call has.';

grant execute on function iam.invite_once to vitrina_staff;
