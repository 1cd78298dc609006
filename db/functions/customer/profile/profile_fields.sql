create type customer.profile_fields as (name text, email text, birthday text);
create domain customer.profile_fields_json as jsonb;

comment on type customer.profile_fields is 'A birthday is such as 1990-12-31 or 31.12.1990.';
