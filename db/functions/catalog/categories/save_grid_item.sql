create function catalog.save_grid_item(owner_id bigint, place bigint, changes jsonb)
returns bigint
language plpgsql
as $$
declare
    fields jsonb;
    item_id bigint;
    shown_id bigint;
    error text;
begin
    -- The handler below would not see an error in the declarations.
    fields := platform.check_fields('catalog.grid_item_fields', changes);
    item_id := (fields ->> 'id')::bigint;
    shown_id := (fields ->> 'product_id')::bigint;
    if item_id is null then
        fields := jsonb_build_object('type', case when shown_id is not null then 'product' end) || fields;
    elsif not exists (select from catalog.grid_item i where i.id = item_id and i.grid_id = owner_id) then
        perform platform.invalid('id', 'NOT_FOUND.no_cell', jsonb_build_object('id', item_id));
    end if;
    fields := fields || catalog.read_item_dates(item_id, fields);
    item_id := platform.write_row('catalog.grid_item', item_id,
        fields - '{id,product_id}'::text[] || jsonb_build_object('grid_id', owner_id, 'position', place));

    if fields ? 'product_id' then
        perform catalog.read_ids(fields, 'product_id', 'catalog.product');
        delete from catalog.grid_product_item p
        where p.grid_item_id = item_id and p.product_id is distinct from shown_id;
        insert into catalog.grid_product_item (grid_item_id, product_id)
        select item_id, shown_id where shown_id is not null on conflict do nothing;
    end if;
    if exists (
        select from catalog.grid_item i left join catalog.grid_product_item p on p.grid_item_id = i.id
        where i.id = item_id and (i.type = 'product') = (p.product_id is null)
    ) then
        perform platform.invalid('product_id', 'INVALID_VALUE.product_item');
    end if;
    return item_id;
exception when sqlstate 'PT422' then
    get stacked diagnostics error = pg_exception_hint;
    perform platform.refuse_within('items.' || place - 1, sqlstate, error::jsonb);
    return null;
end;
$$;

comment on function catalog.save_grid_item is 'Adds or edits the item at a place. An error names the place.';

grant execute on function catalog.save_grid_item to vitrina_admin;
