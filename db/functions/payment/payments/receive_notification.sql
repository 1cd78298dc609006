create function payment.receive_notification(body bytea)
returns void
language plpgsql
as $$
declare
    object jsonb;
    paying payment.payment;
begin
    begin
        object := convert_from(body, 'utf8')::jsonb -> 'object';
    exception when data_exception or statement_too_complex then
        perform platform.refuse(400, 'INVALID_BODY.not_json');
    end;

    -- A flood about one payment waits for no lock, and makes two calls a second at most.
    select * into paying from payment.payment p
    where p.yookassa_id = (
        select id #>> '{}' from coalesce(object -> 'payment_id', object -> 'id') id
        where jsonb_typeof(id) = 'string'
    ) and p.status <> 'CANCELLED'
    for no key update skip locked;
    if found then
        perform payment.request(
            'READ', paying.shop_id, '/payments/' || paying.yookassa_id, payment_id => paying.id,
            due_at => now() + interval '500 ms'
        );
        perform payment.queue_call(c, now() + interval '500 ms') from payment.call c
        where (c.payment_id, c.kind, c.attempts) = (paying.id, 'READ_REFUND', 0);
    end if;
end;
$$;

comment on function payment.receive_notification is
'Anybody can send one, so nothing in it is believed: it only has YooKassa asked sooner.';
