create function platform.encrypt(secret text)
returns bytea
language sql
return extensions.pgp_sym_encrypt(secret, platform.master_key(), 'cipher-algo=aes256');

comment on function platform.encrypt is 'A secret in the only form in which it is stored.';
