create function catalog.announce_edit()
returns trigger
language plpgsql
as $$
begin
    perform platform.publish('catalog_changed');
    return null;
end;
$$;

comment on function catalog.announce_edit is 'Publishes catalog_changed, whoever made the edit.';

do $$
declare
    curated text;
begin
    foreach curated in array array[
        'category', 'grid_item', 'grid_product_item', 'option', 'option_iiko_binding', 'product',
        'product_option', 'product_tag', 'product_variant', 'tag'
    ] loop
        execute format(
            'create trigger announce_edit after insert or update or delete or truncate on catalog.%I
             for each statement execute function catalog.announce_edit()', curated
        );
    end loop;
end;
$$;
