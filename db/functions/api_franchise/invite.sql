create function api_franchise.invite(email text, full_name text, roles text[])
returns iam.issued_link
language sql
as $$
    select platform.require('staff.write');
    select iam.invite(email, full_name, roles, platform.context('scope')::bigint);
$$;

comment on function api_franchise.invite is 'Adds a colleague. Their one-time link is shown only now.';

grant execute on function api_franchise.invite to vitrina_franchise;
