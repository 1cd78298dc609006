create view catalog.media_use (file_id, kind, id, name) with (security_invoker) as
select
    i.media_id,
    'product' as kind,
    p.id,
    p.name
from catalog.product_image as i inner join catalog.product as p on i.product_id = p.id
union
select
    unnest(array[image_id, icon_id]) as file_id,
    'category' as kind,
    id,
    name
from catalog.category
union
select
    image_id,
    'option' as kind,
    id,
    name
from catalog.option
union
select
    file_id,
    'logo' as kind,
    0 as id,
    platform.setting_value('site_name') as name
from catalog.logo
union
select
    image_id,
    'badge' as kind,
    id,
    name
from catalog.badge
union
select
    unnest(array[i.image_id, i.video_id]) as file_id,
    'grid' as kind,
    g.id,
    g.name
from catalog.grid_item as i inner join catalog.grid as g on i.grid_id = g.id;

comment on view catalog.media_use is 'Where each file is used.';

grant select on table catalog.media_use to vitrina_admin;
