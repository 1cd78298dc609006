create function catalog.save_grid(edited_id bigint, expected integer, changes jsonb)
returns catalog.saved
language plpgsql
as $$
declare
    fields jsonb := platform.check_fields('catalog.grid_fields', changes);
    items jsonb := coalesce(nullif(fields -> 'items', 'null'), '[]');
    saved_id bigint := (catalog.save_row('catalog.grid', edited_id, expected, fields)).id;
    kept bigint[];
begin
    if (case when jsonb_typeof(items) = 'array' then jsonb_array_length(items) <= 1000 end) is not true then
        perform platform.invalid('items', 'INVALID_VALUE.grid_items');
    elsif fields ? 'items' then
        kept := array(
            select catalog.save_grid_item(saved_id, item.place, item.value)
            from jsonb_array_elements(items) with ordinality item (value, place)
        );
        if cardinality(kept) > (select count(distinct id) from unnest(kept) id) then
            perform platform.invalid('items', 'INVALID_VALUE.item_twice');
        end if;
        delete from catalog.grid_item i where i.grid_id = saved_id and i.id <> all(kept);
    end if;
    return catalog.saved_row('catalog.grid', saved_id);
end;
$$;

comment on function catalog.save_grid is 'Adds or edits a grid. Items, if given, are all of them, in order.';

grant execute on function catalog.save_grid to vitrina_admin;
