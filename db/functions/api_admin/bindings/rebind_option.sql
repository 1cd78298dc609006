create function api_admin.rebind_option(option_id bigint, old_modifier_id uuid, modifier_id uuid)
returns bigint
language sql
as $$
    select platform.require('catalog.write');
    select case
        when platform.is_repeat(row(option_id, old_modifier_id, modifier_id))
            then platform.kept_reply()::bigint
        else platform.keep_reply(
            catalog.rebind_option(platform.visible('catalog.option', option_id), old_modifier_id, modifier_id)
        )
    end;
$$;

comment on function api_admin.rebind_option is
'Points an option at a re-created modifier. Gives the id to undo it by.';

grant execute on function api_admin.rebind_option to vitrina_admin;
