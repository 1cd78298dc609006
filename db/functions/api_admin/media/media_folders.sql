create view api_admin.media_folders with (security_invoker) as
select distinct folder as name
from media.file
where folder is not null and platform.require('catalog.read')
order by folder;

comment on view api_admin.media_folders is 'The folders that the library''s files are in.';

grant select on api_admin.media_folders to vitrina_admin;
