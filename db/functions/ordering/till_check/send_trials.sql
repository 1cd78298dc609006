create function ordering.send_trials(checked ordering.till_check)
returns void
language plpgsql
as $$
declare
    offer storefront.offer := storefront.find_offer(
        checked.restaurant_id, now(),
        array(select v.id from catalog.product_variant v), array(select o.id from catalog.option o)
    );
    dish record;
begin
    perform ordering.lock_orders(checked.restaurant_id);
    insert into ordering.till_trial (till_check_id, kind)
    select checked.id, k.kind from ordering.trial_kind k
    where k.kind <> 'DELIVERY_FEE' or (ordering.terms(checked.restaurant_id)).has_delivery_fee;

    for dish in select * from ordering.trial_dishes(offer) loop
        continue when exists (
            select from ordering.till_trial t
            where (t.till_check_id, t.kind) = (checked.id, dish.kind) and t.order_id is not null
        );
        begin
            update ordering.till_trial t
            set next_call = k.first_call,
                order_id = ordering.write_test_order(checked, ordering.trial_quote(
                    dish.kind, checked.restaurant_id, ordering.trial_line(
                        offer, dish.variant_id, dish.quantity, dish.picks, dish.removed_position
                    ) || case
                        when dish.kind = 'HALVES' then ordering.trial_second_half(offer, dish.variant_id)
                        else '{}'
                    end
                )),
                removed_modifier_id = (
                    select o.modifier_id from unnest(offer.options) o
                    where o.position = dish.removed_position
                )
            from ordering.trial_kind k
            where (t.till_check_id, t.kind, k.kind) = (checked.id, dish.kind, dish.kind);
        exception when sqlstate 'PT422' then
            -- A guest could not order this either, as when too few are left. The next dish may do.
            continue;
        end;
    end loop;
    perform ordering.send_fee_trial(checked, offer);
end;
$$;

comment on function ordering.send_trials is
'Places a test order for each trial that the menu has a dish for.';
