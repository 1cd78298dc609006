create function payment.advance(of_payment bigint)
returns void
language plpgsql
as $$
declare
    paying payment.payment;
    own_path text;
begin
    select * into paying from payment.payment p where p.id = of_payment for no key update;
    own_path := '/payments/' || paying.yookassa_id;
    perform payment.poll(paying);
    perform payment.advance_closing(paying);
    perform payment.review(paying.id) where paying.paid_amount is not null;

    -- One call at a time moves a payment's money, and none while an earlier one is being looked up.
    if exists (
        select from payment.call c where c.payment_id = paying.id and c.kind not in ('READ', 'READ_REFUND')
    ) then
        return;
    elsif paying.status = 'NEW' then
        perform payment.request(
            'CREATE', paying.shop_id, '/payments', payment.creation_body(paying), paying.id, key => paying.key
        );
    elsif (paying.status, paying.wanted) = ('HELD', 'KEEP') then
        perform payment.request('CAPTURE', paying.shop_id, own_path || '/capture', '{}', paying.id);
    elsif (paying.status, paying.wanted) = ('HELD', 'RETURN') then
        perform payment.request('CANCEL', paying.shop_id, own_path || '/cancel', '{}', paying.id);
    elsif paying.status = 'PAID' then
        perform payment.advance_refunds(paying);
    end if;
end;
$$;

comment on function payment.advance is
'Stores the call that brings a payment nearer to what is wanted of it. Calling it again does no harm.';
