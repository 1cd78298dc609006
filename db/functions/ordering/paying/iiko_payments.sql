create function ordering.iiko_payments(sent ordering."order")
returns jsonb
language plpgsql stable
as $$
begin
    return jsonb_build_array(jsonb_build_object(
        'paymentTypeId', sent.iiko_payment_type_id, 'sum', sent.total,
        'isProcessedExternally', sent.payment_kind = 'ONLINE',
        'isFiscalizedExternally', ordering.is_fiscalized_externally(sent),
        'paymentTypeKind', case when sent.payment_kind = 'ONLINE' then coalesce((
            select t.kind from iiko_import.external_payment_type t
            where (t.restaurant_id, t.id) = (sent.restaurant_id, sent.iiko_payment_type_id)
        ), 'Card') else initcap(sent.payment_kind) end
    )) where sent.total > 0;
end;
$$;

comment on function ordering.iiko_payments is 'How an order is paid, as iiko takes it.';
