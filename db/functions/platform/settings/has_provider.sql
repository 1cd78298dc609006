create function platform.has_provider(provider text)
returns boolean
language sql stable
return provider in (
    select p.name from platform.provider as p
    where p.is_configured
);

comment on function platform.has_provider is 'Whether the workers can send by SMS, TELEGRAM or MAX.';
