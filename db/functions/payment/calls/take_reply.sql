create function payment.take_reply(made payment.call, reply jsonb)
returns void
language plpgsql
as $$
begin
    case
        when made.kind = 'ME' then
            perform payment.record_shop(made.shop_id, reply);
        when made.kind in ('CREATE', 'CAPTURE', 'CANCEL', 'READ', 'RECHECK') then
            perform payment.record_payment(made.payment_id, reply);
        when made.kind in ('REFUND', 'READ_REFUND') then
            perform payment.record_refund(made.payment_id, reply, made.subject_id);
        when made.kind = 'FIND' then
            perform payment.finish_search(made, reply);
        when made.kind = 'FIND_REFUNDS' then
            perform payment.record_refund(made.payment_id, item)
            from jsonb_array_elements(reply -> 'items') item;
            perform payment.request_next_page(made, reply);
        when made.kind = 'RECOVER' then
            perform payment.recover(made, item) from jsonb_array_elements(reply -> 'items') item;
            perform payment.request_next_page(made, reply);
        when made.kind = 'CLOSING' then
            perform payment.record_closing(made.subject_id, reply);
        when made.kind = 'FIND_CLOSING' then
            perform payment.finish_closing_search(made.subject_id, reply);
        when made.kind = 'RECONCILE' then
            perform payment.reconcile_page(made, reply);
    end case;
end;
$$;

comment on function payment.take_reply is 'Hands an answer to whatever asked for it.';
