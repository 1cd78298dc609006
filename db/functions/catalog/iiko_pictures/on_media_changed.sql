create function catalog.on_media_changed()
returns void
language sql
return catalog.attach_picture_copies();

comment on function catalog.on_media_changed is 'The file that has been rendered or refused may be a copy.';
