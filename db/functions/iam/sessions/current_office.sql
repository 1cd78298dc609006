create function iam.current_office()
returns text
language sql stable
return substring(platform.request_header('content-profile') from '^api_(admin|franchise)$');

comment on function iam.current_office is 'The API that the request came to: admin or franchise.';
