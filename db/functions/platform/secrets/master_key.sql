create function platform.master_key()
returns text
language plpgsql stable
as $$
declare
    secret text := current_setting('app.settings.master_key', true);
begin
    if coalesce(secret, '') = '' then
        raise sqlstate 'PT500' using message = 'NO_MASTER_KEY',
            detail = 'Secrets cannot be read or stored without the master key.',
            hint = 'Set VITRINA_MASTER_KEY.';
    end if;
    return secret;
end;
$$;

comment on function platform.master_key is 'The key that this session brought when it connected.';
