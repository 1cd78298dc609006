create function storefront.say(reason text, params jsonb default null)
returns text
language sql stable
return platform.say(reason, params, platform.setting_value('site_language'));

comment on function storefront.say is 'A sentence in the site''s language, whoever asks.';
