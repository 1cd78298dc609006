create function customer.keyed_hash(clear text, key text default null)
returns bytea
language sql
return extensions.hmac(clear, coalesce(key, customer.current_hash_key()), 'sha256');

comment on function customer.keyed_hash is
'A hash that a dump does not give away. For many values, pass the key, which is slow to decrypt.';
