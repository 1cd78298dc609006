create view api_admin.picture_copy_progress with (security_invoker) as
select
    *,
    platform.setting_value('copy_iiko_pictures')::boolean as is_enabled
from catalog.picture_copy_progress
where platform.require('catalog.read');

comment on view api_admin.picture_copy_progress is
'One row: how far the copying of iiko''s pictures has come. It has ended when done equals total.';

grant select on api_admin.picture_copy_progress to vitrina_admin;
