create view secrets with (security_invoker) as
select s.* from (
    select
        legal_entity_id,
        service,
        set_at,
        test_status,
        tested_at,
        null::text as test_error,
        null::text as test_error_code,
        false as is_test_of_new_key
    from franchise.service_secret
    union all
    select
        c.legal_entity_id,
        'IIKO' as service,
        c.key_set_at,
        case
            when t.is_under_way or t.answered_at is null then 'PENDING'
            when t.error_code is null then 'OK'
            when t.error_code in ('KEY_REFUSED', 'NO_ACCESS', 'WRONG_ACCOUNT') then 'REFUSED'
            else 'UNREACHABLE'
        end as test_status,
        t.answered_at,
        t.error,
        t.error_code,
        t.job = 'NEW_KEY' as is_test_of_new_key
    from franchise.iiko_connection as c
    cross join iiko_import.last_key_trial(c.id) as t
) as s
where platform.require('franchise.read')
order by s.legal_entity_id, s.service;

comment on view secrets is 'Which secrets are set, and how each last fared. Never their values.';

grant select on secrets to vitrina_staff;
