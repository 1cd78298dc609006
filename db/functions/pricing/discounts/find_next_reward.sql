create function pricing.find_next_reward(
    best pricing.bill, hopes pricing.candidate[], occasion pricing.occasion
)
returns pricing.reward
language plpgsql stable
as $$
begin
    return (
        select (r.id, r.name, h.minimum - best.subtotal)::pricing.reward
        from (select * from unnest(hopes) x order by x.minimum, x.worth desc, x.id offset 0) h, lateral (
            select case when h.gift_variant_ids is null then h.worth else (
                select max(v.from_price)
                from pricing.gifts_on_sale(h.gift_variant_ids, occasion.restaurant_id) v
            ) end offset 0
        ) w (worth), lateral (select * from pricing.current_rules() x where x.id = h.id offset 0) r
        where w.worth > pricing.discount_to_beat(best, h.combines, h.minimum - best.subtotal)
            and pricing.find_broken_limit(r, occasion.guest, w.worth) is null
        order by h.minimum, h.worth desc, h.id limit 1
    );
end;
$$;

comment on function pricing.find_next_reward is
'The nearest promotion that a larger cart would earn, and that would beat what it gets now.';
