create function catalog.kept_save_reply()
returns catalog.saved
language sql
return jsonb_populate_record(null::catalog.saved, platform.kept_reply());

comment on function catalog.kept_save_reply is
'The id and version that the first attempt of a repeated save gave.';

grant execute on function catalog.kept_save_reply to vitrina_staff;
