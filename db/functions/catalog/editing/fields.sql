-- What staff may set on each kind of row. The domain NAME_json carries the type NAME in a request.
create type catalog.category_fields as (
    name platform.label, slug platform.label, parent_id bigint, grid_id bigint, -- noqa: LT01
    short_description platform.prose, description platform.prose,
    seo_title platform.label, seo_description platform.prose, seo_h1 platform.label,
    image_id bigint, icon_id bigint, hours jsonb, enabled boolean, show_in_menu boolean
);
create domain catalog.category_fields_json as jsonb;
create type catalog.grid_fields as (name platform.label, items jsonb);
create domain catalog.grid_fields_json as jsonb;
create type catalog.grid_item_fields as (
    id bigint, type text, product_id bigint, size text, title platform.label, text platform.prose,
    link platform.prose, image_id bigint, video_id bigint, starts_at text, ends_at text
);
create type catalog.product_fields as (
    name platform.label, slug platform.label, subtitle platform.label,
    description platform.prose, composition platform.prose,
    seo_title platform.label, seo_description platform.prose, seo_h1 platform.label,
    hours jsonb, is_secret boolean, primary_category_id bigint,
    is_sold_alone boolean, max_per_order catalog.order_limit, is_adults_only boolean, is_alcohol boolean,
    on_sale_from text, on_sale_until text, only_in_cities text [], only_in_group_ids bigint [],
    hidden_in_cities text [], hidden_in_group_ids bigint [],
    tag_ids bigint [], badge_ids bigint [], attribute_value_ids bigint [], option_ids bigint [],
    disabled_option_ids bigint [], variant_order bigint [], images jsonb
);
create domain catalog.product_fields_json as jsonb;
create type catalog.image_fields as (media_id bigint, role text, variant_id bigint, alt platform.label);
create type catalog.bulk_fields as (
    status catalog.product_status,
    add_category_ids bigint [], remove_category_ids bigint [],
    add_option_ids bigint [], remove_option_ids bigint [],
    add_tag_ids bigint [], remove_tag_ids bigint [],
    add_badge_ids bigint [], remove_badge_ids bigint [],
    on_sale_from text, on_sale_until text, only_in_cities text [], only_in_group_ids bigint [],
    add_hidden_in_cities text [], remove_hidden_in_cities text [],
    add_hidden_in_group_ids bigint [], remove_hidden_in_group_ids bigint []
);
create domain catalog.bulk_fields_json as jsonb;
create type catalog.variant_fields as (
    name platform.label, code platform.label, variant_option_id bigint, weight_override numeric (10, 3),
    is_default boolean, enabled boolean, min_quantity numeric (10, 3), quantity_step numeric (10, 3)
);
create domain catalog.variant_fields_json as jsonb;
create type catalog.option_fields as (
    kind catalog.option_kind, name platform.label, description platform.prose, enabled boolean,
    image_id bigint, color text, is_adults_only boolean, is_alcohol boolean, modifier_ids uuid []
);
create domain catalog.option_fields_json as jsonb;
create type catalog.restaurant_group_fields as (name platform.label, restaurant_ids bigint []);
create domain catalog.restaurant_group_fields_json as jsonb;
create type catalog.tag_fields as (name platform.label, slug platform.label);
create domain catalog.tag_fields_json as jsonb;
create type catalog.badge_fields as (
    name platform.label, code platform.label, color text, image_id bigint, position integer, is_active boolean
);
create domain catalog.badge_fields_json as jsonb;
create type catalog.variant_axis_fields as (
    name platform.label, code platform.label, ui_type text, position integer
);
create domain catalog.variant_axis_fields_json as jsonb;
create type catalog.variant_option_fields as (
    axis_id bigint, name platform.label, code platform.label, short_name platform.label, position integer,
    is_active boolean
);
create domain catalog.variant_option_fields_json as jsonb;
create type catalog.attribute_fields as (name platform.label, code platform.label, position integer);
create domain catalog.attribute_fields_json as jsonb;
create type catalog.attribute_value_fields as (attribute_id bigint, name platform.label, position integer);
create domain catalog.attribute_value_fields_json as jsonb;
create type catalog.modifier_group_profile_fields as (
    group_key text, display_name platform.label, hint platform.prose, ui_type text, position integer,
    is_hidden boolean, is_collapsed boolean
);
create domain catalog.modifier_group_profile_fields_json as jsonb;
