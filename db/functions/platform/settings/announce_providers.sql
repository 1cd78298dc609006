create function platform.announce_providers(configured text[])
returns void
language sql
as $$
    update platform.provider p
    set is_configured = p.name = any(configured),
        announced_at = case when p.name = any(configured) then now() end
    where p.name = any(configured) or p.announced_at < now() - interval '1 minute';
    delete from platform.provider_failure f using platform.provider p
    where p.name = f.provider and not p.is_configured;
$$;

comment on function platform.announce_providers is
'A worker says what it has credentials for. A provider goes once no worker has named it for a minute.';
