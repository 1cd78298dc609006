create function catalog.begin_edit_on_change()
returns trigger
language plpgsql
as $$
begin
    perform catalog.begin_edit(may_block => tg_level = 'ROW');
    return coalesce(new, old);
end;
$$;

comment on function catalog.begin_edit_on_change is
'Opens an edit before any curated table changes, and takes the checklist before a row that it reads does.';

do $$
declare
    curated record;
begin
    for curated in
        select unnest(names) as name, may_block from (values
            -- What catalog.find_blockers reads.
            (array[
                'category', 'grid', 'grid_item', 'grid_product_item', 'modifier_group_profile', 'option',
                'option_iiko_binding', 'product_image', 'product_option', 'product_variant', 'variant_alias'
            ], true),
            (array[
                'attribute', 'attribute_value', 'badge', 'product', 'product_attribute_value',
                'product_badge', 'product_tag', 'tag', 'variant_axis', 'variant_option', 'restaurant_group'
            ], false)
        ) tables (names, may_block)
    loop
        execute format(
            'create trigger begin_edit_on_change before insert or update or delete or truncate on catalog.%I
             for each statement execute function catalog.begin_edit_on_change()', curated.name
        );
        if curated.may_block then
            execute format(
                'create trigger begin_blocking_edit before insert or update or delete on catalog.%I
                 for each row when (platform.context(''user_id'') is not null)
                 execute function catalog.begin_edit_on_change()', curated.name
            );
        end if;
    end loop;
end;
$$;

-- Of a product itself, the checklist reads only these.
create trigger begin_blocking_edit before update of status, is_secret, hours on catalog.product
for each row
when ((new.status, new.is_secret, new.hours) is distinct from (old.status, old.is_secret, old.hours))
execute function catalog.begin_edit_on_change();

create trigger begin_blocking_insert before insert on catalog.product
for each row when (new.status = 'PUBLISHED') execute function catalog.begin_edit_on_change();
