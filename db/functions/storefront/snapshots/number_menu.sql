create function storefront.number_menu(body text, revision bigint, out etag text, out payload text)
language sql immutable
as $$
    select format('"%s"', encode(sha256(convert_to(p, 'utf8')), 'hex')), p
    from format('{"revision": %s, %s', revision, substr(body, 2)) p;
$$;

comment on function storefront.number_menu is 'A composed menu with its revision in front, and its ETag.';
