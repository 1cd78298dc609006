-- Anonymous callers need the schema to sign in.
grant usage on schema api_admin to vitrina_anon, vitrina_admin;
