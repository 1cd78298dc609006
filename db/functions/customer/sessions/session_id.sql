create function customer.session_id()
returns uuid
language sql stable
return (nullif(current_setting('request.jwt.claims', true), '')::jsonb ->> 'sid')::uuid;

comment on function customer.session_id is 'The session that the request''s access token names.';

grant execute on function customer.session_id to vitrina_guest;
