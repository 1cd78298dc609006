create function storefront.is_known(etag text)
returns boolean
language sql stable
-- Compression makes the ETag weak, so W/ before it must still match.
return strpos(platform.request_header('if-none-match'), etag) > 0;

comment on function storefront.is_known is 'Whether the client has the document with this ETag already.';
