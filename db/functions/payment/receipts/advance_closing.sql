create function payment.advance_closing(paying payment.payment)
returns void
language plpgsql
as $$
begin
    if (paying.issuer, paying.status) is distinct from ('YOOKASSA', 'PAID') then
        return;
    elsif paying.wanted <> 'KEEP' or payment.refundable(paying) = 0
        or not (payment.terms_of_payment(paying)).sends_closing_receipt then
        delete from payment.closing_receipt c
        where c.payment_id = paying.id and c.status in ('AWAITED', 'FAILED');
        return;
    end if;

    insert into payment.closing_receipt (payment_id) values (paying.id) on conflict do nothing;
    perform payment.send_closing(paying) from payment.closing_receipt c
    where c.payment_id = paying.id and c.status = 'AWAITED' and paying.handed_over_at is not null;
end;
$$;

comment on function payment.advance_closing is
'Money that is kept awaits a closing receipt, which is sent once it is both paid and handed over.';
