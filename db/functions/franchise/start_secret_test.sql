create function franchise.start_secret_test(message_id bigint, secret_id bigint)
returns table (service text, account text, secret text, inn text, set_at timestamptz)
language plpgsql
as $$
begin
    if (platform.open_message('secret_tests', message_id)).msg_id is null then
        update franchise.service_secret s set test_status = 'UNREACHABLE', tested_at = now()
        where s.id = secret_id and s.test_status = 'PENDING';
        return;
    end if;
    return query
    select s.service, platform.decrypt(s.account), platform.decrypt(s.secret), e.inn, s.set_at
    from franchise.service_secret s join franchise.legal_entity e on e.id = s.legal_entity_id
    where s.id = secret_id and s.test_status = 'PENDING';
    if not found then
        perform pgmq.delete('secret_tests', message_id);
    end if;
end;
$$;

comment on function franchise.start_secret_test is 'What a worker needs for a test that is still wanted.';
