create function storefront.share_balances(options storefront.offered_option[])
returns storefront.offered_option[]
language plpgsql stable
as $$
declare
    shared_sets integer[] := array(
        select o.option_set from unnest(options) o where o.balance > 0 and o.group_min + o.min > 0
        group by o.option_set, o.modifier_id having count(*) > 1
    );
    loser record;
begin
    -- One unit at a time, and not every way to share them, of which a set of ten pizzas has thousands.
    while shared_sets <> '{}' loop
        with claim as (
            select g.members, (p.option).*, p.quantity,
                sum(p.quantity) over (partition by (p.option).option_set, (p.option).modifier_id) as wanted
            from (
                select array_agg(o) from unnest(options) o
                where o.option_set = any(shared_sets) and o.is_offered group by o.option_set, o.group_id
            ) g (members), unnest(storefront.cheapest_fill(g.members)) p
        )
        select c.position, c.quantity - 1 as most into loser
        from claim c, storefront.judge_required_groups(c.members) kept,
            lateral (select storefront.cap_option(c.members, c.position, c.quantity - 1)) x (fewer),
            storefront.judge_required_groups(fewer) lost
        where c.is_available and c.wanted > c.balance and c.quantity <= c.max
        order by lost.unfillable_groups is not null, lost.fill_price - kept.fill_price, c.position desc
        limit 1;
        exit when not found;
        options := storefront.cap_option(options, loser.position, loser.most);
    end loop;
    return options;
end;
$$;

comment on function storefront.share_balances is
'Where required groups together want more of an option than is left, takes it from those that miss it least.';
