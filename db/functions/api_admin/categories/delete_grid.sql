create function api_admin.delete_grid(grid_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.grid', grid_id, version);
$$;

comment on function api_admin.delete_grid is 'Deletes a grid that no category uses.';

grant execute on function api_admin.delete_grid to vitrina_admin;
