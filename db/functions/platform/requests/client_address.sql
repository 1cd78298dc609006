create function platform.client_address()
returns inet
language sql stable
return platform.request_header('x-real-ip')::inet;

comment on function platform.client_address is 'The caller''s address, as nginx worked it out.';
