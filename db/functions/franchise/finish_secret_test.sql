create function franchise.finish_secret_test(
    message_id bigint, secret_id bigint, tested_set_at timestamptz, http_status integer, reply jsonb
)
returns void
language sql
as $$
    update franchise.service_secret s
    set tested_at = now(), test_status = case
        when http_status = 200 and (reply ? 'account_id' or reply ->> 'Status' = 'Success') then 'OK'
        when http_status in (401, 403) or reply ->> 'Status' = 'Failed' and http_status < 429
            then 'REFUSED'
        else 'UNREACHABLE'
    end
    where s.id = secret_id and s.set_at = tested_set_at;

    select pgmq.delete('secret_tests', message_id);
$$;

comment on function franchise.finish_secret_test is
'Records what the service answered, unless the secret has been replaced meanwhile.';
