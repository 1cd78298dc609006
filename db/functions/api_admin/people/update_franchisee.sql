create function api_admin.update_franchisee(
    franchisee_id bigint, changes franchise.franchisee_fields_json, version integer default null
)
returns void
language sql
as $$
    select platform.require('franchise.write');
    select platform.guard_version('franchise.franchisee', jsonb_build_object('id', franchisee_id), version);
    select platform.write_row(
        'franchise.franchisee', platform.visible('franchise.franchisee', franchisee_id),
        platform.check_fields('franchise.franchisee_fields', changes)
    );
$$;

comment on function api_admin.update_franchisee is
'Renames a franchisee, or sets its status. DISABLED hides its restaurants and locks out its staff.';

grant execute on function api_admin.update_franchisee to vitrina_admin;
