create function crm.audit(action text, guest_id bigint, facts jsonb default '{}')
returns void
language sql
as $$
    select platform.record_action(action, 'customer.customer', coalesce(guest_id::text, ''), (
        select coalesce(jsonb_object_agg(f.key, jsonb_build_object('before', null, 'after', f.value)), '{}')
        from jsonb_each(facts) f
    ));
$$;

comment on function crm.audit is
'Records what staff did about a guest, by id alone. The log can never forget, so no fact may be personal.';
