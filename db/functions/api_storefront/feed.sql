create function api_storefront.feed(restaurant text default null)
returns public."*/*" -- noqa: RF05
language plpgsql stable security definer
set search_path = ''
as $$
declare
    public_id bigint := storefront.public_id(restaurant);
    shop storefront.feed_shop := (select s from storefront.feed_shop s where s.restaurant_id = public_id);
    -- Made of what the feed is made of, so that a 304 renders nothing.
    etag text := format('"%s"', md5(concat(
        (storefront.current_snapshot(restaurant)).etag, shop, platform.setting_value('site_language')
    )));
begin
    return storefront.reply_unless_known(etag, case
        when storefront.is_known(etag) then ''
        else storefront.render_feed(shop)
    end, 'application/xml');
end;
$$;

comment on function api_storefront.feed is
'What a restaurant has on sale, as a YML feed (XML) for Yandex Business, 2GIS and VK.';

grant execute on function api_storefront.feed to vitrina_anon;
