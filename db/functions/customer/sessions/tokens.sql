create type customer.tokens as (access_token text, token_type text, expires_in integer, refresh_token text);
create domain customer.tokens_json as jsonb;

comment on type customer.tokens is 'The refresh token comes in a cookie instead, unless cookie is false.';
