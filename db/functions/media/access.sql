grant usage on schema media to vitrina_admin;

grant select on media.file, media.preset, media.crop, media.rendition to vitrina_admin;
grant update (original_name, alt, folder, focal_x, focal_y, version), delete on media.file
to vitrina_admin;
grant insert, update on media.preset to vitrina_admin;
grant insert, delete on media.crop to vitrina_admin;

create policy staff_read on media.file for select to vitrina_admin using (true);
create policy staff_read on media.preset for select to vitrina_admin using (true);
create policy staff_read on media.crop for select to vitrina_admin using (true);
create policy staff_read on media.rendition for select to vitrina_admin using (true);
create policy staff_write on media.file to vitrina_admin using ((select platform.may('catalog.write')));
create policy staff_write on media.crop to vitrina_admin using ((select platform.may('catalog.write')));
create policy staff_write on media.preset to vitrina_admin using ((select platform.may('settings.write')));
