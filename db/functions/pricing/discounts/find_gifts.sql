create function pricing.find_gifts(best pricing.bill, hopes pricing.candidate[], occasion pricing.occasion)
returns pricing.gift[]
language plpgsql stable
as $$
begin
    return array(
        select (r.id, r.name, v.variant_id, v.product_id, v.product_name, v.name)::pricing.gift
        from unnest(hopes) h, pricing.gifts_on_sale(h.gift_variant_ids, occasion.restaurant_id) v, lateral (
            select * from pricing.current_rules() x
            -- Most gifts lose to what the cart has, and their rules are then not read.
            where x.id = h.id and v.from_price > pricing.discount_to_beat(best, h.combines, v.from_price)
            offset 0
        ) r
        where h.id <> all(best.promotion_ids)
            and pricing.find_broken_limit(r, occasion.guest, v.from_price) is null
        order by h.id, array_position(h.gift_variant_ids, v.variant_id)
    );
end;
$$;

comment on function pricing.find_gifts is 'The gifts that a cart has earned, and that would be free in it.';
