create function test_secret(legal_entity_id bigint, service text)
returns void
language plpgsql
as $$
begin
    perform platform.require('secrets.write'), platform.visible('franchise.legal_entity', legal_entity_id);
    if franchise.service_name(service) = 'IIKO' then
        perform iiko_import.configure_connection(franchise.connection_of(legal_entity_id));
    else
        perform franchise.request_secret_test(legal_entity_id, franchise.service_name(service));
    end if;
end;
$$;

comment on function test_secret is
'Tries a secret at its service; "secrets" shows the outcome. For IIKO it refreshes the directories too.';

grant execute on function test_secret to vitrina_staff;
