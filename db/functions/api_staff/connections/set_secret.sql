create function set_secret(legal_entity_id bigint, service text, secret text, shop_id text default null)
returns void
language plpgsql
as $$
begin
    perform platform.require('secrets.write'), platform.visible('franchise.legal_entity', legal_entity_id);
    if franchise.service_name(service) = 'IIKO' then
        perform iiko_import.set_key(legal_entity_id, secret);
    else
        perform franchise.set_service_secret(legal_entity_id, franchise.service_name(service), secret, shop_id);
    end if;
end;
$$;

comment on function set_secret is
'Enters or replaces the secret of IIKO, YOOKASSA (with shop_id) or OFD. An iiko key is tried first.';

grant execute on function set_secret to vitrina_staff;
