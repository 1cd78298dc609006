create function platform.encrypt(clear text)
returns platform.secret
language plpgsql strict
as $$
begin
    -- A process that has missed a rotation must not store anything under the old key.
    perform platform.check_master_key();
    return extensions.pgp_sym_encrypt(clear, platform.master_key(), 'cipher-algo=aes256');
end;
$$;

comment on function platform.encrypt is 'A secret in the only form in which it is stored.';
