create function api_admin.create_franchisee(name text)
returns bigint
language sql
as $$
    select platform.require('franchise.write');
    select case
        when platform.is_repeat(row(name)) then platform.kept_reply()::bigint
        else platform.keep_reply(franchise.create_franchisee(name))
    end;
$$;

comment on function api_admin.create_franchisee is 'Adds a franchisee, and returns its id.';

grant execute on function api_admin.create_franchisee to vitrina_admin;
