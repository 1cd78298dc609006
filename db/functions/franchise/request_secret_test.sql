create function franchise.request_secret_test(entity_id bigint, service_name text)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    stored franchise.service_secret;
begin
    select * into stored from franchise.service_secret s
    where (s.legal_entity_id, s.service) = (entity_id, service_name) for no key update;
    if not found then
        perform platform.refuse(409, 'NO_SECRET.service', 'service');
    elsif service_name = 'OFD'
        and (select e.inn from franchise.legal_entity e where e.id = entity_id) is null then
        perform platform.invalid('inn', 'REQUIRED.inn_for_ofd');
    elsif stored.test_status is distinct from 'PENDING' then
        update franchise.service_secret s set test_status = 'PENDING' where s.id = stored.id;
        perform pgmq.send('secret_tests', jsonb_build_object('secret_id', stored.id));
    end if;
end;
$$;

comment on function franchise.request_secret_test is 'Has a worker try a secret at its service.';

grant execute on function franchise.request_secret_test to vitrina_staff;
