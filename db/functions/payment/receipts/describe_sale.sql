create function payment.describe_sale(
    of_payment bigint, lines payment.line[], email text, phone text, handover_by timestamptz,
    till_prints boolean
)
returns void
language plpgsql
as $$
declare
    paying payment.payment := (select p from payment.payment p where p.id = of_payment);
    terms payment.receipt_terms := payment.terms_of_payment(paying);
begin
    -- Even if /me has never answered. Should the shop issue none either, a person is told of each sale.
    if not till_prints then
        terms.issuer := 'YOOKASSA';
    end if;
    update payment.payment p set issuer = terms.issuer, handover_by = describe_sale.handover_by
    where p.id = of_payment;

    insert into payment.line (payment_id, position, name, quantity, unit, total, vat, is_service)
    select of_payment, l.position, l.name, l.quantity, l.unit, l.total, coalesce(l.vat, terms.default_vat),
        l.is_service
    from unnest(payment.spread(lines, paying.amount)) l;

    insert into payment.payer (payment_id, email, phone)
    select of_payment, email, case when not terms.needs_email then ltrim(phone, '+') end
    where terms.issuer = 'YOOKASSA';
end;
$$;

comment on function payment.describe_sale is
'Notes what a new payment is for and who issues its receipts, so that no later setting changes either.';
