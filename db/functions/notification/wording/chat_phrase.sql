create function notification.chat_phrase(key text, language text, params jsonb default null)
returns text
language sql stable
return coalesce(platform.say('CHAT.' || lower(key), params, language), key);

comment on function notification.chat_phrase is 'The wording of messages, in Russian or English.';
