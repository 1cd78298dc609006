create function platform.request_id()
returns text
language sql
return coalesce(
    platform.context('request_id'),
    platform.request_header('x-request-id'),
    md5(pg_current_xact_id()::text || extract(epoch from now()))
);

comment on function platform.request_id is
'What the audit log groups an edit by: the HTTP request, or else the transaction, unless it names another.';

grant execute on function platform.request_id to vitrina_admin;
