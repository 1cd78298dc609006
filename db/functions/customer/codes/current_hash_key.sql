create function customer.current_hash_key()
returns text
language plpgsql
as $$
begin
    insert into customer.hash_key (key)
    select platform.encrypt(platform.new_token()) where not exists (select from customer.hash_key)
    on conflict do nothing;

    return (select platform.decrypt(k.key) from customer.hash_key k);
end;
$$;

comment on function customer.current_hash_key is 'The key of this module''s hashes, made on first use.';
