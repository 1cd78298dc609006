create view api_admin.group_profiles with (security_invoker) as
select * from catalog.modifier_group_profile
where platform.require('catalog.read')
order by id;

comment on view api_admin.group_profiles is 'How iiko''s groups of modifiers are shown.';

create function api_admin.save_group_profile(
    fields catalog.modifier_group_profile_fields_json, group_profile_id bigint default null,
    version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select catalog.save_entry_once(
        'catalog.modifier_group_profile', 'catalog.modifier_group_profile_fields',
        group_profile_id, version, fields
    );
$$;

comment on function api_admin.save_group_profile is
'Adds a group''s profile, or sets the given fields of one at its version.';

create function api_admin.delete_group_profile(group_profile_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.modifier_group_profile', group_profile_id, version);
$$;

comment on function api_admin.delete_group_profile is 'Deletes a group''s profile at its version.';

grant select on api_admin.group_profiles to vitrina_admin;
grant execute on function api_admin.save_group_profile, api_admin.delete_group_profile to vitrina_admin;
