\ir ../../payment/sales.psql
\ir ../staff.psql

create function t.file(mobile text default '+79120000001') returns jsonb language sql
return api_admin.export_guest_data(mobile)::jsonb;

create function t.filled(mobile text default '+79120000001') returns setof text language sql as $$
    select s ->> 'table' from jsonb_array_elements(t.file(mobile) -> 'sections') s where s -> 'rows' <> '[]';
$$;

-- A table that names a person or something of theirs, or refers to such a table.
create view t.personal_table as
with recursive personal (id) as (
    select a.attrelid
    from pg_attribute as a inner join pg_class as c on a.attrelid = c.oid
    where
        c.relkind = 'r'
        and c.relnamespace::regnamespace::text !~ '^(pg_.*|information_schema|cron|pgmq|migration|t)$'
        and (
            a.attname ~ '(^|_)(phone|email|birthday|network|ip|user_agent|asker|guesser)(_hash)?$'
            or a.attname ~ '^(customer|guest|order|payment|refund|session)_ids?$'
        )
    union
    select k.conrelid
    from pg_constraint as k inner join personal as p on k.confrelid = p.id
    where p.id::regclass::text ~ '^(customer|ordering|payment)\.'
)

select replace(id::regclass::text, '"', '') as name from personal;

select set_eq(
    $$select name from t.personal_table
      except select s ->> 'table' from jsonb_array_elements(t.file() -> 'sections') s$$,
    array[
        -- About staff and businesses.
        'iam.admin_user', 'iam.login_failure', 'iam.session', 'restaurant.restaurant',
        'payment.receipt_setting', 'ordering.till_check', 'ordering.till_trial',
        -- Sums of an order that the file has.
        'reporting.changed_order', 'reporting.counted_order', 'reporting.loss',
        -- A copy of what the file has, kept for an hour at most.
        'crm.segment_export'
    ],
    'every table that may hold personal data is in the file, or is known here to hold none of a guest''s'
);

select t.publish_text('ADVERTISING_CONSENT', 'News');
select api_guest.allow_advertising(1);
select api_guest.save_address('{"line1": "Покровка, 5"}');
select t.sold();
select t.give_back('[{"position": 2, "quantity": 1}]');
select t.send_code('+79120000001');
select t.settle();
select api_admin.block_phone('+79120000001', 'Pranks');
create table t.olga as select t.guest_id() as id;
select t.become('Vera', '+79120000002');

select set_has(
    'select t.filled()',
    $$select unnest('{
        customer.customer, customer.saved_address, customer.consent, customer.block, customer.session,
        customer.login_code, platform.audit_log, ordering.order, ordering.contact, ordering.order_line,
        pricing.purchase, payment.payment, payment.payer, payment.line, payment.refund, payment.refund_line,
        notification.message
    }'::text[])$$,
    'the file has the account, the orders and the money'
);
select set_eq(
    $$select t.filled('+79120000002')$$, '{customer.customer,customer.session,platform.audit_log}'::text[],
    'another guest''s file has none of that'
);
select doesnt_match(t.file()::text, 'Vera|_hash|sql:', 'it names no other guest, no hash and no staff');
select is_empty($$select t.filled('+79120000009')$$, 'nothing is held about a stranger');

select api_admin.erase_guest(id) from t.olga;
select api_admin.erase_guest(id) from t.olga;
select t.settle();
select is(
    array(
        select a from unnest(t.audited()) as a
        where a like 'ERASE%'
    ),
    array(select 'ERASE ' || id from t.olga), 'an erasure is audited, and a repeat does nothing'
);
select is(
    (select api_admin.show_guest(id) - 'id' - 'erased_at' from t.olga), '{}', 'staff see only the date'
);
select set_has('select t.filled()', $$values ('ordering.contact')$$, 'an order under way keeps its contact');

select t.hand_over();
select t.wait('25 hours');
update customer.former_account set deleted_at = now() - interval '25 hours';
update customer.login_code set issued_at = now() - interval '25 hours';
update pricing.purchase set made_on = made_on - 31;
select ordering.on_tick();
select customer.on_tick();
select pricing.on_prune();
select set_eq(
    'select t.filled()',
    '{
        customer.customer, customer.consent, customer.block, customer.deleted_phone, pricing.purchase,
        platform.audit_log
    }'::text[],
    'in the end only the proof of consents, the block and the limits are left'
);
select doesnt_match((t.file() -> 'sections')::text, 'Olga|9120000001|Покровка', 'and they name nobody');
select throws_ok('select api_admin.erase_guest(0)', 'PT404', 'NOT_FOUND guest_id', 'an unknown id is 404');

select finish();
rollback;
