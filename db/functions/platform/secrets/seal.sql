create function platform.seal(clear text, key text)
returns bytea
language sql strict
-- Stretching protects a key that can be guessed. A generated one is 256 random bits, and an order
-- reads ten secrets.
return extensions.pgp_sym_encrypt(
    clear, key, 'cipher-algo=aes256, s2k-mode=' || case when key ~ '^[0-9a-f]{64}$' then '1' else '3' end
);

comment on function platform.seal is 'Encrypts under any key. `encrypt` uses the session''s, once checked.';
