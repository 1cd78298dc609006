create function storefront.reply_with_hash(body text, content_type text default 'application/json')
returns bytea
language sql stable
return storefront.reply_unless_known('"' || encode(sha256(textsend(body)), 'hex') || '"', body, content_type);

comment on function storefront.reply_with_hash is 'A document that is made for each request, with its ETag.';
