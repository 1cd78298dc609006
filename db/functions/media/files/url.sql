create function media.url(storage_key text)
returns text
language sql stable
return platform.setting_value('media_url') || substring(storage_key from '^public/(.*)');

comment on function media.url is 'Where a public object is served. Null for an original picture.';

grant execute on function media.url to vitrina_admin;
