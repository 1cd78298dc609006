create view api_admin.rebindings with (security_invoker) as
select
    id,
    variant_id,
    option_id,
    from_item_id,
    from_size_id,
    to_item_id,
    to_size_id,
    author,
    created_at,
    undone_at
from catalog.rebinding
where platform.require('catalog.read')
order by id desc;

comment on view api_admin.rebindings is 'Rebinds, newest first.';

grant select on api_admin.rebindings to vitrina_admin;
