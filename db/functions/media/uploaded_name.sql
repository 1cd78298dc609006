create function media.uploaded_name()
returns text
language plpgsql stable security definer
set search_path = ''
as $$
begin
    return convert_from((
        select string_agg(
            case when part[1] ~ '^%..' then decode(substr(part[1], 2), 'hex')
                else convert_to(part[1], 'utf8') end, ''
        )
        from regexp_matches(
            translate(platform.request_header('x-file-name'), '+', ' '), '%[0-9a-fA-F]{2}|.', 'g'
        ) part
    ), 'utf8');
exception when data_exception then
    perform platform.invalid('name', 'INVALID_VALUE', 'The name must be percent-encoded UTF-8.');
    return null;
end;
$$;

comment on function media.uploaded_name is 'The ?name= of an upload, which nginx passes on as a header.';
