create function change_terminal_group(
    restaurant_id bigint, terminal_group_id text, version integer default null
)
returns void
language sql
as $$
    select platform.require('restaurant.write');
    select platform.guard_version('restaurant.restaurant', jsonb_build_object('id', restaurant_id), version);
    select iiko_import.set_terminal_group(
        platform.visible('restaurant.restaurant', restaurant_id), terminal_group_id
    );
$$;

comment on function change_terminal_group is 'Switches the terminal group, whose stop list then applies.';

grant execute on function change_terminal_group to vitrina_staff;
