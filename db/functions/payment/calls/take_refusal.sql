create function payment.take_refusal(made payment.call, words text)
returns void
language plpgsql
as $$
begin
    update payment.payment p set error = words where p.id = made.payment_id;
    case
        when made.kind = 'CREATE' then
            perform payment.give_up(made.payment_id);
            -- The shop's owner may have turned its receipts on.
            perform payment.request('ME', made.shop_id, '/me') where words ~* 'receipt';
        when made.kind in ('CAPTURE', 'CANCEL', 'REFUND') then
            update payment.refund r set status = 'CANCELLED', status_at = now(), cancel_reason = words
            where r.id = made.subject_id and r.status = 'NEW';
            -- The payment is not what we took it for. Once it is read, another call has another key.
            perform payment.request(
                'RECHECK', p.shop_id, '/payments/' || p.yookassa_id, payment_id => p.id,
                due_at => now() + payment.pause(greatest(p.wanted_at, p.status_at), '5 minutes')
            ) from payment.payment p where p.id = made.payment_id;
        when made.kind = 'CLOSING' then
            perform payment.record_closing(made.subject_id, null, words);
    end case;
end;
$$;

comment on function payment.take_refusal is 'Takes YooKassa''s word that it did not do what a call asked.';
