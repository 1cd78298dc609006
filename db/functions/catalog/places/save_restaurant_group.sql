create function catalog.save_restaurant_group(edited_id bigint, expected integer, changes jsonb)
returns catalog.saved
language plpgsql
as $$
declare
    fields jsonb := platform.check_fields('catalog.restaurant_group_fields', changes);
begin
    if fields ? 'restaurant_ids' then
        fields['restaurant_ids'] := to_jsonb(array(
            select unnest(catalog.read_ids(fields, 'restaurant_ids', 'restaurant.restaurant')) order by 1
        ));
    end if;
    return catalog.save_row('catalog.restaurant_group', edited_id, expected, fields);
end;
$$;

comment on function catalog.save_restaurant_group is 'Adds a group of restaurants, or sets its given fields.';

grant execute on function catalog.save_restaurant_group to vitrina_admin;
