create function payment.require_reachable(paying payment.payment, needs_receipt boolean)
returns void
language sql stable
as $$
    select platform.refuse(409, 'SHOP_FORGOTTEN.secret', null, jsonb_build_object('shop', s.account))
    from payment.shop s where s.id = paying.shop_id and s.secret is null;
    select platform.refuse(409, 'NO_RECEIPT_ADDRESS.erased')
    where needs_receipt and paying.issuer = 'YOOKASSA' and payment.receipt_customer(paying) is null;
$$;

comment on function payment.require_reachable is
'Refuses at once what YooKassa would refuse later, for want of a secret or of an address for the receipt.';
