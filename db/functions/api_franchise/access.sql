-- Anonymous callers need the schema to sign in.
grant usage on schema api_franchise to vitrina_anon, vitrina_franchise;
