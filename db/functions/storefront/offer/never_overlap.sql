create function storefront.never_overlap(curated tstzmultirange, in_iiko tstzmultirange)
returns boolean
language sql immutable
return not isempty(curated) and not curated && in_iiko;

comment on function storefront.never_overlap is
'Whether iiko''s schedule leaves nothing of the times that the catalog gives a product.';
