-- Roles belong to the server, so another database may have made it already.
do $$
begin
    if to_regrole('vitrina_owner') is null then
        create role vitrina_owner;
    end if;
end;
$$;

-- Whoever migrates without being a superuser works on the owner's objects as its member.
grant vitrina_owner to current_user;
-- The metrics report how far each replica lags, where the server lets them.
do $$
begin
    grant pg_read_all_stats to vitrina_owner;
exception when insufficient_privilege then
    null;
end;
$$;
grant usage on schema extensions to vitrina_owner;

-- Each upgrade gives the owner what is in its schemas.
do $$
declare
    name text;
begin
    foreach name in array array[
        'api_admin', 'api_franchise', 'api_guest', 'api_service', 'api_storefront', 'catalog', 'customer',
        'franchise', 'iam', 'iiko_import', 'media', 'notification', 'ordering', 'pgmq', 'platform',
        'pricing', 'restaurant', 'storefront'
    ] loop
        execute format('alter schema %I owner to vitrina_owner', name);
    end loop;
end;
$$;
