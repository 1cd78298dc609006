create function pricing.match_cart(context pricing.context, cart pricing.cart)
returns pricing.matched_cart
language plpgsql stable
as $$
declare
    offer storefront.offer := storefront.find_offer(
        context.restaurant_id, context.moment, array(select l.variant_id from unnest(cart.lines) l),
        array(select o.option_id from unnest(cart.options) o), context.is_preview
    );
begin
    return (array(
        select (l.line, l.quantity, v, array(
            with candidate as (
                select c.option_id, c.quantity, o as offered,
                    -- Where the menu hides what is unavailable, a guest sees no second group to tell apart.
                    o.is_available is not distinct from bool_or(o.is_available) over sent as is_meant,
                    count(*) filter (where o.is_available) over sent > 1 as is_ambiguous
                from unnest(cart.options) with ordinality c
                left join unnest(offer.options) o
                    on (o.option_set, o.option_id) = (v.option_set, c.option_id)
                        and coalesce(o.group_id = c.group_id, true)
                where c.line = l.line and v.variant_id is not null
                window sent as (partition by c.ordinality)
                union all
                select o.option_id, 0, o, true, false from unnest(offer.options) o
                where o.option_set = v.option_set and (o.min > 0 or o.group_min > 0)
            )
            select (c.option_id, sum(c.quantity), c.is_ambiguous, c.offered)::pricing.choice
            from candidate c where c.is_meant
            group by c.option_id, c.is_ambiguous, c.offered
        ))::pricing.matched_line
        from unnest(cart.lines) l left join unnest(offer.variants) v on v.variant_id = l.variant_id
        order by l.line
    ), cart.problems, null)::pricing.matched_cart;
end;
$$;

comment on function pricing.match_cart is
'Finds each line''s variant and options in the offer, and adds up the repeated options.';
