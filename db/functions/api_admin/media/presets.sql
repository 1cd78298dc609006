create view api_admin.presets with (security_invoker) as
select * from media.preset
where platform.require('catalog.read')
order by name;

comment on view api_admin.presets is
'The sizes that pictures are rendered in. A "fit" of cover crops to the shape, and contain keeps the '
'whole picture.';

grant select on api_admin.presets to vitrina_admin;
