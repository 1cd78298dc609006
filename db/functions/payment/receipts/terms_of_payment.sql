create function payment.terms_of_payment(paying payment.payment)
returns payment.receipt_terms
language plpgsql stable
as $$
begin
    return (
        select t from payment.shop s join payment.receipt_terms t on t.legal_entity_id = s.legal_entity_id
        where s.id = paying.shop_id
    );
end;
$$;

comment on function payment.terms_of_payment is 'The terms of the legal entity that a payment goes to.';
