create view api_admin.renditions with (security_invoker) as
select
    file_id,
    preset,
    format,
    width,
    height,
    size_bytes,
    media.url(storage_key) as url
from media.rendition
where platform.require('catalog.read')
order by file_id, preset, format;

comment on view api_admin.renditions is 'The renditions that exist.';

grant select on api_admin.renditions to vitrina_admin;
