create function api_admin.rebind_option(option_id bigint, old_modifier_id uuid, modifier_id uuid)
returns bigint
language sql
as $$
    select platform.require('catalog.write');
    select catalog.rebind_option(platform.visible('catalog.option', option_id), old_modifier_id, modifier_id);
$$;

comment on function api_admin.rebind_option is
'Points an option at a re-created modifier. Gives the id to undo it by.';

grant execute on function api_admin.rebind_option to vitrina_admin;
