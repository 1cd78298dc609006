create function platform.decrypt(stored bytea)
returns text
language plpgsql stable strict
as $$
begin
    return extensions.pgp_sym_decrypt(stored, platform.master_key());
exception when external_routine_invocation_exception then
    raise sqlstate 'PT500' using message = 'WRONG_MASTER_KEY',
        detail = 'The stored secrets were encrypted under another master key.',
        hint = 'Set VITRINA_MASTER_KEY to the key that was used then.';
end;
$$;

comment on function platform.decrypt is 'A stored secret in the clear.';
