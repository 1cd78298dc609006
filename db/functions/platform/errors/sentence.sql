create function platform.sentence(reason text, params jsonb default null)
returns jsonb
language sql stable
return jsonb_strip_nulls(jsonb_build_object('reason', reason, 'params', params));

comment on function platform.sentence is
'A sentence to store, which platform.say words for each later reader.';

grant execute on function platform.sentence to vitrina_admin;
