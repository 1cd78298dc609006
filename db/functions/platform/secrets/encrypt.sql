create function platform.encrypt(clear text)
returns platform.secret
language plpgsql strict
as $$
begin
    -- A process that has missed a rotation must not store anything under the old key.
    perform platform.check_master_key();
    return platform.seal(clear, platform.master_key());
end;
$$;

comment on function platform.encrypt is 'A secret in the only form in which it is stored.';
