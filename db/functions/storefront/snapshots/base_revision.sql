create function storefront.base_revision()
returns bigint
language sql stable
return coalesce((select f.revision from storefront.revision_floor as f), 0);

comment on function storefront.base_revision is 'The revision of a menu that has not been stored yet.';
