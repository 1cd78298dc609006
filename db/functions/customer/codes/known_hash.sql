create function customer.known_hash(clear text)
returns bytea
language plpgsql stable
as $$
begin
    return (select customer.keyed_hash(clear, platform.decrypt(k.key)) from customer.hash_key k);
end;
$$;

comment on function customer.known_hash is
'A keyed hash to look for. It writes nothing, and is null while nothing has ever been hashed.';
