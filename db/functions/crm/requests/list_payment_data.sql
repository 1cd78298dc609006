create function crm.list_payment_data(who crm.data_subject)
returns table (source text, title text, held jsonb[])
language sql stable
as $$
    values
    ('payment.payment', 'GUEST_DATA.payments', array(
        select to_jsonb(r) - '{key,url}'::text[] from payment.payment r
        where r.id = any(who.payment_ids) order by r.id
    )),
    ('payment.payer', 'GUEST_DATA.payers', array(
        select to_jsonb(r) from payment.payer r
        where r.payment_id = any(who.payment_ids) order by r.payment_id
    )),
    ('payment.line', 'GUEST_DATA.receipt_lines', array(
        select to_jsonb(r) from payment.line r
        where r.payment_id = any(who.payment_ids) order by r.payment_id, r.position
    )),
    ('payment.closing_receipt', 'GUEST_DATA.closing_receipts', array(
        select to_jsonb(r) from payment.closing_receipt r
        where r.payment_id = any(who.payment_ids) order by r.payment_id
    )),
    ('payment.refund', 'GUEST_DATA.refunds', array(
        select to_jsonb(r) - '{key,created_by}'::text[] from payment.refund r
        where r.payment_id = any(who.payment_ids) order by r.id
    )),
    ('payment.refund_line', 'GUEST_DATA.refund_lines', array(
        select to_jsonb(r) from payment.refund_line r
        where r.refund_id in (select f.id from payment.refund f where f.payment_id = any(who.payment_ids))
        order by r.refund_id, r.position
    )),
    ('payment.call', 'GUEST_DATA.payment_calls', array(
        select to_jsonb(r) - '{key}'::text[] from payment.call r
        where r.payment_id = any(who.payment_ids) order by r.id
    )),
    ('payment.problem', 'GUEST_DATA.payment_problems', array(
        select to_jsonb(r) from payment.problem r where r.payment_id = any(who.payment_ids) order by r.id
    ));
$$;

comment on function crm.list_payment_data is
'What is held about a person''s payments, a table a row. Staff are not named.';
