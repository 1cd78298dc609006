create type iam.tokens as (access_token text, token_type text, expires_in integer);
create domain iam.tokens_json as jsonb;

comment on type iam.tokens is 'The refresh token comes beside these, in a cookie.';
