create function pricing.count_purchase(purchase pricing.purchase, times integer)
returns void
language plpgsql
as $$
begin
    if purchase.costs is null then
        return;
    end if;
    insert into pricing.tally as t (promotion_id, restaurant_id, uses, cost, revenue)
    select u.id, purchase.restaurant_id, times, times * u.cost, times * purchase.total
    from unnest(purchase.promotion_ids, purchase.costs) u (id, cost)
    on conflict (promotion_id, restaurant_id) do update
    set uses = t.uses + excluded.uses, cost = t.cost + excluded.cost, revenue = t.revenue + excluded.revenue;

    update pricing.code c set is_used = times > 0 where c.key = purchase.code_key and c.batch_id is not null;

    perform platform.publish('promotions_outdated') where exists (
        select from pricing.promotion p join pricing.rule r on r.id = p.id
        where p.id = any(purchase.promotion_ids) and r.shortage is distinct from pricing.find_shortage(p)
    );
end;
$$;

comment on function pricing.count_purchase is 'Adds a purchase to its promotions'' figures, or takes it out.';
