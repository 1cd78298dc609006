-- The API cannot read a view in a transaction that writes, so each view that a launch changes has a twin.
create function api_admin.products_in_launch(launch_id bigint)
returns setof api_admin.products
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.products[], '.'));
$$;
comment on function api_admin.products_in_launch is '"products" as it is inside a launch.';
grant execute on function api_admin.products_in_launch to vitrina_admin;

create function api_admin.variants_in_launch(launch_id bigint)
returns setof api_admin.variants
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.variants[], '.'));
$$;
comment on function api_admin.variants_in_launch is '"variants" as it is inside a launch.';
grant execute on function api_admin.variants_in_launch to vitrina_admin;

create function api_admin.variant_dishes_in_launch(launch_id bigint)
returns setof api_admin.variant_dishes
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.variant_dishes[], '.'));
$$;
comment on function api_admin.variant_dishes_in_launch is '"variant_dishes" as it is inside a launch.';
grant execute on function api_admin.variant_dishes_in_launch to vitrina_admin;

create function api_admin.grid_products_in_launch(launch_id bigint)
returns setof api_admin.grid_products
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.grid_products[], '.'));
$$;
comment on function api_admin.grid_products_in_launch is '"grid_products" as it is inside a launch.';
grant execute on function api_admin.grid_products_in_launch to vitrina_admin;

create function api_admin.grids_in_launch(launch_id bigint)
returns setof api_admin.grids
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.grids[], '.'));
$$;
comment on function api_admin.grids_in_launch is '"grids" as it is inside a launch.';
grant execute on function api_admin.grids_in_launch to vitrina_admin;

create function api_admin.categories_in_launch(launch_id bigint)
returns setof api_admin.categories
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.categories[], '.'));
$$;
comment on function api_admin.categories_in_launch is '"categories" as it is inside a launch.';
grant execute on function api_admin.categories_in_launch to vitrina_admin;

create function api_admin.options_in_launch(launch_id bigint)
returns setof api_admin.options
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.options[], 'option'));
$$;
comment on function api_admin.options_in_launch is '"options" as it is inside a launch.';
grant execute on function api_admin.options_in_launch to vitrina_admin;

create function api_admin.group_profiles_in_launch(launch_id bigint)
returns setof api_admin.group_profiles
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.group_profiles[], 'group_profile'));
$$;
comment on function api_admin.group_profiles_in_launch is '"group_profiles" as it is inside a launch.';
grant execute on function api_admin.group_profiles_in_launch to vitrina_admin;

create function api_admin.iiko_groups_in_launch(launch_id bigint)
returns setof api_admin.iiko_groups
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.iiko_groups[], 'group_profile|option'));
$$;
comment on function api_admin.iiko_groups_in_launch is '"iiko_groups" as it is inside a launch.';
grant execute on function api_admin.iiko_groups_in_launch to vitrina_admin;

create function api_admin.tags_in_launch(launch_id bigint)
returns setof api_admin.tags
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.tags[], 'tag'));
$$;
comment on function api_admin.tags_in_launch is '"tags" as it is inside a launch.';
grant execute on function api_admin.tags_in_launch to vitrina_admin;

create function api_admin.badges_in_launch(launch_id bigint)
returns setof api_admin.badges
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.badges[], 'badge'));
$$;
comment on function api_admin.badges_in_launch is '"badges" as it is inside a launch.';
grant execute on function api_admin.badges_in_launch to vitrina_admin;

create function api_admin.attributes_in_launch(launch_id bigint)
returns setof api_admin.attributes
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.attributes[], 'attribute'));
$$;
comment on function api_admin.attributes_in_launch is '"attributes" as it is inside a launch.';
grant execute on function api_admin.attributes_in_launch to vitrina_admin;

create function api_admin.attribute_values_in_launch(launch_id bigint)
returns setof api_admin.attribute_values
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.attribute_values[], 'attribute'));
$$;
comment on function api_admin.attribute_values_in_launch is '"attribute_values" as it is inside a launch.';
grant execute on function api_admin.attribute_values_in_launch to vitrina_admin;

create function api_admin.axes_in_launch(launch_id bigint)
returns setof api_admin.axes
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.axes[], 'variant'));
$$;
comment on function api_admin.axes_in_launch is '"axes" as it is inside a launch.';
grant execute on function api_admin.axes_in_launch to vitrina_admin;

create function api_admin.axis_values_in_launch(launch_id bigint)
returns setof api_admin.axis_values
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.axis_values[], 'variant'));
$$;
comment on function api_admin.axis_values_in_launch is '"axis_values" as it is inside a launch.';
grant execute on function api_admin.axis_values_in_launch to vitrina_admin;

create function api_admin.restaurant_groups_in_launch(launch_id bigint)
returns setof api_admin.restaurant_groups
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.restaurant_groups[], 'restaurant_group|product$'));
$$;
comment on function api_admin.restaurant_groups_in_launch is '"restaurant_groups" as it is inside a launch.';
grant execute on function api_admin.restaurant_groups_in_launch to vitrina_admin;

create function api_admin.search_products_in_launch(launch_id bigint, query text)
returns setof api_admin.products
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(
        launch_id, null::api_admin.products[], '.',
        format('api_admin.search_products(%L)', query)
    ));
$$;
comment on function api_admin.search_products_in_launch is '"search_products" as it is inside a launch.';
grant execute on function api_admin.search_products_in_launch to vitrina_admin;

create function api_admin.promotions_in_launch(launch_id bigint)
returns setof api_admin.promotions
language sql
as $$
    select platform.require('catalog.write');
    select * from unnest(launch.read_inside(launch_id, null::api_admin.promotions[], 'promotion'));
$$;
comment on function api_admin.promotions_in_launch is '"promotions" as it is inside a launch.';
grant execute on function api_admin.promotions_in_launch to vitrina_admin;
