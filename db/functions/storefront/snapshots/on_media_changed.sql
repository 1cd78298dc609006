create function storefront.on_media_changed()
returns void
language sql
return storefront.on_catalog_changed();

comment on function storefront.on_media_changed is 'Follows new renditions as it does an edit.';
