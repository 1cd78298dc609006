create function api_admin.invite(email text, full_name text, roles text[], franchisee_id bigint default null)
returns iam.issued_link
language sql
as $$
    select platform.require('staff.write');
    select platform.visible('franchise.franchisee', franchisee_id) where franchisee_id is not null;
    select iam.invite(email, full_name, roles, franchisee_id);
$$;

comment on function api_admin.invite is
'Adds a person to head office or a franchisee. Their one-time link is shown only now.';

grant execute on function api_admin.invite to vitrina_admin;
