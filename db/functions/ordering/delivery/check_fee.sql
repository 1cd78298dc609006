create function ordering.check_fee(sent ordering."order", verdict pricing.address_check)
returns text
language plpgsql
as $$
declare
    named_fee bigint := (
        select f.fee from pricing.delivery_fee f
        where (f.restaurant_id, f.product_id) = (sent.restaurant_id, verdict.fee_product_id)
    );
begin
    -- A price that has risen since the order was placed does not concern it.
    if verdict.fee_product_id is null or sent.has_unquoted_fee or named_fee <= platform.minor_units(sent.fee)
        or exists (
            select from ordering.order_adjustment a
            where (a.order_id, a.iiko_product_id) = (sent.id, verdict.fee_product_id)
        ) then
        return null;
    elsif named_fee is null then
        return 'DELIVERY_SETUP';
    end if;

    -- Kept, so that the guest's next try is quoted the fee that iiko names.
    insert into pricing.address_check (
        restaurant_id, address_key, subtotal, due_at, is_over, answered_at, zones, fee_product_id, minutes
    )
    select sent.restaurant_id, d.address_key, ordering.subtotal(sent), sent.due_at, true, now(),
        verdict.zones, verdict.fee_product_id, verdict.minutes
    from ordering.dispatch d where d.order_id = sent.id and d.address_key is not null;
    return 'TOTAL_CHANGED';
end;
$$;

comment on function ordering.check_fee is
'The code that an order must fail with, if iiko names a dearer fee than its guest agreed to.';
