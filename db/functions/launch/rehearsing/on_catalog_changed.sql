create function launch.on_catalog_changed()
returns void
language sql
return launch.request_rehearsal();

comment on function launch.on_catalog_changed is 'An edit may have broken a launch, or mended one.';

create function launch.on_media_changed()
returns void
language sql
return launch.request_rehearsal();

comment on function launch.on_media_changed is 'A preview shows the renditions that are ready.';

create function launch.on_setting_changed()
returns void
language sql
return launch.request_rehearsal();

comment on function launch.on_setting_changed is 'The checklist depends on settings.';

create function launch.on_upgraded()
returns void
language sql
return launch.request_rehearsal();

comment on function launch.on_upgraded is 'Previews are rendered again, by the new rules.';
