create function ordering.iiko_discounts(sent ordering."order")
returns jsonb
language sql stable
return case
    when (sent).discount > 0
        then jsonb_build_object('discounts', jsonb_build_array(jsonb_build_object(
            'type', 'RMS', 'discountTypeId', (sent).iiko_discount_type_id, 'sum', (sent).discount
        )))
end;

comment on function ordering.iiko_discounts is
'All of an order''s promotions as the one sum that a till takes.';
