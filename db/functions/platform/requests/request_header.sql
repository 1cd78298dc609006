create function platform.request_header(name text)
returns text
language sql stable
return nullif(nullif(current_setting('request.headers', true), '')::json ->> name, '');

comment on function platform.request_header is 'A header of the HTTP request, by its lower-case name.';
