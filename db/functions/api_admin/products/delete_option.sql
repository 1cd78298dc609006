create function api_admin.delete_option(option_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.delete_row('catalog.option', option_id, version);
$$;

comment on function api_admin.delete_option is 'Deletes an option, and takes it off its products.';

grant execute on function api_admin.delete_option to vitrina_admin;
