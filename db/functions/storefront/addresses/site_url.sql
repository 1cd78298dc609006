create function storefront.site_url()
returns text
language sql stable
return coalesce(
    nullif(platform.setting_value('site_url'), '/'),
    substring(platform.request_header('x-site') from '^https?://[][\w.:-]+$') || '/',
    '/'
);

comment on function storefront.site_url is
'Where the site is, with a last slash: the setting, or until that is set, where this request was sent.';
