create function franchise.set_service_secret(
    entity_id bigint, service_name text, new_secret text, shop_id text
)
returns void
language plpgsql security definer
set search_path = ''
as $$
begin
    if service_name = 'YOOKASSA' and btrim(shop_id) ~ '^[0-9]{1,20}$' is not true then
        perform platform.invalid('shop_id', 'INVALID_VALUE.shop_id');
    end if;
    insert into franchise.service_secret (legal_entity_id, service, account, secret)
    values (
        entity_id, service_name, platform.encrypt(btrim(shop_id)),
        platform.encrypt(franchise.clean_secret(new_secret))
    )
    on conflict (legal_entity_id, service) do update
    set (account, secret, set_at, test_status, tested_at)
        = (excluded.account, excluded.secret, excluded.set_at, null, null);
end;
$$;

comment on function franchise.set_service_secret is 'Stores or replaces a YooKassa or OFD secret.';

grant execute on function franchise.set_service_secret to vitrina_staff;
