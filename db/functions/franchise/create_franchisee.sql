create function franchise.create_franchisee(name text)
returns bigint
language sql
return platform.write_row(
    'franchise.franchisee', null,
    platform.check_fields('franchise.franchisee_fields', jsonb_build_object('name', name))
);

comment on function franchise.create_franchisee is 'Adds a franchisee.';

grant execute on function franchise.create_franchisee to vitrina_admin;
