create function crm.list_account_data(who crm.data_subject)
returns table (source text, title text, held jsonb[])
language sql stable
as $$
    values
    ('customer.customer', 'GUEST_DATA.account', array(
        select to_jsonb(r) from customer.customer r where r.id = any(who.guest_ids) order by r.id
    )),
    ('customer.saved_address', 'GUEST_DATA.addresses', array(
        select to_jsonb(r) from customer.saved_address r
        where r.customer_id = any(who.guest_ids) order by r.id
    )),
    ('customer.consent', 'GUEST_DATA.consents', array(
        select to_jsonb(r) || (
            select jsonb_build_object('kind', d.kind, 'version', d.version, 'text', d.text)
            from customer.document d where d.id = r.document_id
        ) from customer.consent r
        where r.customer_id = any(who.guest_ids) or r.phone_hash = who.phone_hash order by r.id
    )),
    ('customer.block', 'GUEST_DATA.block', array(
        select to_jsonb(r) from customer.block r where r.phone_hash = who.phone_hash
    )),
    ('customer.session', 'GUEST_DATA.sessions', array(
        select to_jsonb(r) from customer.session r
        where r.customer_id = any(who.guest_ids) order by r.created_at
    )),
    ('platform.refresh_token', 'GUEST_DATA.refreshes', array(
        select to_jsonb(r) from platform.refresh_token r
        where r.session_id = any(who.session_ids) order by r.issued_at
    )),
    ('customer.login_code', 'GUEST_DATA.codes', array(
        select to_jsonb(r) - '{text}'::text[] from customer.login_code r
        where r.phone_hash = who.phone_hash order by r.id
    )),
    ('customer.name_lookup', 'GUEST_DATA.suggestions', array(
        select to_jsonb(r) from customer.name_lookup r
        where r.customer_id = any(who.guest_ids) order by r.id
    )),
    ('customer.former_account', 'GUEST_DATA.former_accounts', array(
        select to_jsonb(r) from customer.former_account r
        where r.customer_id = any(who.guest_ids) or r.phone_hash = who.phone_hash order by r.deleted_at
    )),
    ('customer.deleted_phone', 'GUEST_DATA.deleted_phone', array(
        select jsonb_build_object('is_left_out_of_imports', true) from customer.deleted_phone r
        where r.phone_hash = who.phone_hash
    )),
    ('platform.audit_log', 'GUEST_DATA.staff_actions', array(
        select jsonb_build_object('action', r.action, 'created_at', r.created_at) from platform.audit_log r
        where r.entity_type = 'customer.customer' and r.entity_id = any(who.guest_ids::text[]) order by r.id
    ));
$$;

comment on function crm.list_account_data is
'What is held about a person''s account and phone, a table a row. Codes and tokens are left out.';
