create function ordering.iiko_order(sent ordering."order", guest ordering.contact)
returns jsonb
language plpgsql stable
-- Or it would be planned anew for each order, which takes longer than running it.
set plan_cache_mode = force_generic_plan
as $$
begin
    return (
        select jsonb_build_object(
            'id', sent.iiko_order_id, 'externalNumber', sent.id::text, 'orderTypeId', sent.iiko_order_type_id,
            'menuId', r.iiko_external_menu_id, 'priceCategoryId', k.price_category_id,
            'marketingSourceId', source.id,
            'phone', guest.phone, 'completeBefore', ordering.local_time(r.id, sent.due_at),
            'guests', case when sent.cutlery > 0 then jsonb_build_object('count', sent.cutlery) end,
            -- A restaurant may have turned off the comments of items, which say the same.
            'comment', nullif(concat_ws('; ', ordering.age_note(sent), guest.comment,
                ordering.wishes_note(sent), (
                select string_agg(
                    format('%s без: %s', l.product_name, array_to_string(l.removed_defaults, ', ')), '; '
                    order by l.position
                )
                from ordering.order_line l where l.order_id = sent.id and l.removed_defaults <> '{}'
            )), ''),
            'customer', jsonb_build_object(
                'name', guest.name,
                'type', case when d.allows_one_time_guests then 'one-time' else 'regular' end
            ),
            'deliveryPoint', case when sent.service = 'COURIER' then jsonb_build_object(
                'coordinates', guest.coordinates,
                'address', guest.address - '{city,latitude,longitude}'::text[] || case
                    when guest.address ? 'line1' then '{"type": "city"}'
                    else jsonb_build_object('type', 'legacy', 'street', case
                        when guest.street_id is not null then jsonb_build_object('id', guest.street_id)
                        else jsonb_build_object(
                            'name', guest.address -> 'street', 'city', guest.address -> 'city'
                        )
                    end)
                end
            ) end,
            'payments', ordering.iiko_payments(sent),
            'chequeAdditionalInfo', ordering.iiko_cheque(sent, guest),
            'discountsInfo', ordering.iiko_discounts(sent),
            'items', array(
                select item from ordering.order_line l, ordering.iiko_items(l) item
                where l.order_id = sent.id order by l.position
            ) || ordering.iiko_fee_items(sent)
        )
        from restaurant.restaurant r
        join franchise.iiko_connection k on k.id = r.iiko_connection_id
        join iiko_import.delivery_terms d on d.restaurant_id = r.id
        left join ordering.chosen_marketing_source source on source.restaurant_id = r.id
        where r.id = sent.restaurant_id
    );
end;
$$;

comment on function ordering.iiko_order is
'An order as iiko takes it. Ids and prices come from its snapshot.';
