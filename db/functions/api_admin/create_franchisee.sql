create function api_admin.create_franchisee(name text)
returns bigint
language sql
as $$
    select platform.require('franchise.write');
    select franchise.create_franchisee(name);
$$;

comment on function api_admin.create_franchisee is 'Adds a franchisee, and returns its id.';

grant execute on function api_admin.create_franchisee to vitrina_admin;
