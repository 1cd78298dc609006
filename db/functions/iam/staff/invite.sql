create function iam.invite(email text, full_name text, roles text[], franchisee_id bigint)
returns iam.issued_link
language plpgsql security definer
set search_path = ''
as $$
declare
    person iam.admin_user;
begin
    -- No link is stored, so a repeat gets a new one in place of the one that was lost.
    if platform.is_repeat(row(email, full_name, roles, franchisee_id)) then
        return iam.issue_link(platform.kept_reply()::bigint);
    elsif not platform.is_in_scope(franchisee_id) then
        perform platform.refuse_absent(404, 'franchise.franchisee', franchisee_id);
    end if;
    person := iam.add_user(email, full_name, franchisee_id);
    perform iam.assign_roles(person, roles);
    return iam.issue_link(platform.keep_reply(person.id));
end;
$$;

comment on function iam.invite is 'Adds a person with roles, and issues their invitation.';

grant execute on function iam.invite to vitrina_staff;
