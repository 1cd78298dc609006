create function media.uploaded_name()
returns text
language plpgsql stable security definer
set search_path = ''
as $$
begin
    return platform.percent_decode(translate(platform.request_header('x-file-name'), '+', ' '));
exception when data_exception then
    perform platform.invalid('name', 'INVALID_VALUE.file_name');
    return null;
end;
$$;

comment on function media.uploaded_name is 'The ?name= of an upload, which nginx passes on as a header.';

grant execute on function media.uploaded_name to vitrina_admin;
