create function remove_secret(legal_entity_id bigint, service text)
returns void
language sql
as $$
    select platform.require('secrets.write'), platform.visible('franchise.legal_entity', legal_entity_id);
    select platform.invalid('service', 'INVALID_VALUE.iiko_key_stays')
    where franchise.service_name(service) = 'IIKO';
    delete from franchise.service_secret s
    where s.legal_entity_id = remove_secret.legal_entity_id
        and s.service = franchise.service_name(remove_secret.service);
$$;

comment on function remove_secret is 'Forgets a YOOKASSA or OFD secret.';

grant execute on function remove_secret to vitrina_staff;
