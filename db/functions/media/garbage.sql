create view media.garbage as
select key from media.stored_object
where unreferenced_since < now() - platform.setting_value('media_retention')::interval;

comment on view media.garbage is 'Objects that no menu, not even a cached one, has shown for long enough.';
