create function platform.decrypt(stored bytea)
returns text
language plpgsql stable strict
as $$
begin
    return extensions.pgp_sym_decrypt(stored, platform.master_key());
exception when external_routine_invocation_exception then
    perform platform.refuse(500, 'WRONG_MASTER_KEY.stored_secrets');
    return null;
end;
$$;

comment on function platform.decrypt is 'A stored secret in the clear.';
