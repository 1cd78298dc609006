create function platform.is_email(address text)
returns boolean
language sql immutable
return length(address) < 255 and address ~ '^[^@[:space:],;<>]+@[^@[:space:],;<>]+\.[^@[:space:],;<>.]+$';

comment on function platform.is_email is 'Whether text has the form of an e-mail address.';
