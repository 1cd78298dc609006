grant usage on schema launch to vitrina_admin;

grant select on launch.launch, launch.change, launch.picture, launch.warning to vitrina_admin;
grant select (id, launch_id, expires_at, created_by, created_at) on launch.link to vitrina_admin;

create policy head_office_read on launch.launch for select to vitrina_admin
using ((select platform.may('catalog.read') or platform.may('catalog.write')));
create policy head_office_read on launch.change for select to vitrina_admin
using ((select platform.may('catalog.read')));
create policy head_office_read on launch.picture for select to vitrina_admin
using ((select platform.may('catalog.read')));
create policy head_office_read on launch.warning for select to vitrina_admin
using ((select platform.may('catalog.read')));
create policy head_office_read on launch.link for select to vitrina_admin
using ((select platform.may('catalog.read')));
