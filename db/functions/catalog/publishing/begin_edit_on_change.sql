create function catalog.begin_edit_on_change()
returns trigger
language plpgsql
as $$
begin
    perform catalog.begin_edit();
    return null;
end;
$$;

comment on function catalog.begin_edit_on_change is 'Opens an edit before any curated table changes.';

do $$
declare
    curated text;
begin
    foreach curated in array array[
        'attribute', 'attribute_value', 'badge', 'category', 'grid', 'grid_item', 'grid_product_item',
        'modifier_group_profile', 'option', 'option_iiko_binding', 'product', 'product_attribute_value',
        'product_badge', 'product_image', 'product_option', 'product_tag', 'product_variant',
        'restaurant_group', 'tag', 'variant_alias', 'variant_axis', 'variant_option'
    ] loop
        execute format(
            'create trigger begin_edit_on_change before insert or update or delete or truncate on catalog.%I
             for each statement execute function catalog.begin_edit_on_change()', curated
        );
    end loop;
end;
$$;
