create function platform.downloaded_file(name text, file bytea)
returns jsonb
language sql immutable
return jsonb_build_object('name', name, 'base64', replace(encode(file, 'base64'), e'\n', ''));

comment on function platform.downloaded_file is 'A written spreadsheet as the APIs give it.';

grant execute on function platform.downloaded_file to vitrina_staff;
