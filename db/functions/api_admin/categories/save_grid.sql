create function api_admin.save_grid(
    fields catalog.grid_fields_json, grid_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('catalog.write');
    select case
        when platform.is_repeat(row(fields, grid_id, version)) then catalog.kept_save_reply()
        else platform.keep_reply(catalog.save_grid(grid_id, version, fields))
    end;
$$;

comment on function api_admin.save_grid is
'Adds a grid, or sets the given fields of one at its version. "items" is the whole list, in order; one '
'with an id keeps what is omitted. An item''s "type" is product (with product_id), card, banner or video '
'(with video_id), and its "size" is 1x1, 2x1, 1x2, 2x2 or full.';

grant execute on function api_admin.save_grid to vitrina_admin;
