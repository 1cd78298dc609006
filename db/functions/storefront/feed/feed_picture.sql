create function storefront.feed_picture(images jsonb)
returns text
language sql immutable
return jsonb_path_query_first(
    images, '$[*] ? (@.role != "HOVER").presets.* ? (@.width >= 400 && @.height >= 400).src'
) #>> '{}' || '.jpg';

comment on function storefront.feed_picture is 'The first picture that is large enough for VK, as JPEG.';
