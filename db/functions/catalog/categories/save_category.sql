create function catalog.save_category(edited_id bigint, expected integer, changes jsonb)
returns catalog.saved
language plpgsql
as $$
declare
    fields jsonb := platform.check_fields('catalog.category_fields', changes);
begin
    if edited_id is null then
        fields['position'] := to_jsonb((select coalesce(max(c.position), 0) + 1 from catalog.category c));
        if fields ->> 'grid_id' is null then
            fields['grid_id'] := to_jsonb(
                (
                    catalog.save_row('catalog.grid', null, null, jsonb_build_object('name', fields -> 'name'))
                ).id
            );
        end if;
    end if;
    return catalog.save_row('catalog.category', edited_id, expected, fields);
end;
$$;

comment on function catalog.save_category is
'Adds a category, with a new grid unless given one, or edits it.';

grant execute on function catalog.save_category to vitrina_admin;
