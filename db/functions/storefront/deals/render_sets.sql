create function storefront.render_sets(offer storefront.offer, overlooked text[], hides boolean)
returns text
language plpgsql stable
-- As in render_lowered_prices.
set enable_nestloop = on
as $$
declare
    tolerated text[] := overlooked || case when not hides then storefront.passing_reasons() end;
    deals storefront.deal[] := array(
        select t.deal from storefront.deal_times(offer.restaurant_id, offer.moment) t
        where t.times @> offer.moment and (t.deal).slots is not null
    );
begin
    if deals = '{}' then
        return '';
    end if;
    return coalesce((
        with slot as (
            select d.id, s.ordinality as place, s.name, s.quantity,
                jsonb_agg(jsonb_build_object(
                    'variant_id', v.variant_id, 'product_id', v.product_id, 'surcharge', c.surcharge,
                    'available', is_available
                ) order by c.ordinality) filter (where v.variant_id is not null) as choices,
                bool_or(is_available) as is_available,
                coalesce(min(c.surcharge) filter (where is_available), min(c.surcharge)) as surcharge,
                min(shown_price - c.surcharge) filter (where is_available) as least_worth,
                max(shown_price - c.surcharge) filter (where is_available) as most_worth
            from unnest(deals) d
            cross join rows from (jsonb_to_recordset(d.slots) as (name text, quantity integer, choices jsonb))
                with ordinality s
            cross join rows from (jsonb_to_recordset(s.choices) as (variant_id bigint, surcharge bigint))
                with ordinality c
            left join unnest(offer.variants) v
                on v.variant_id = c.variant_id and v.reasons <@ tolerated and (v.sold_by).unit is null
            left join storefront.render_lowered_prices(offer) l on l.variant_id = v.variant_id
            cross join lateral (
                select v.reasons <@ overlooked is true,
                    coalesce((l.document #> '{lowered,from_price}')::bigint, v.from_price)
            ) x (is_available, shown_price)
            group by d.id, s.ordinality, s.name, s.quantity
        ),
        card as (
            select s.id, bool_and(s.is_available) as is_available, sum(s.quantity * s.surcharge) as surcharge,
                sum(s.quantity * s.least_worth) as least_worth, sum(s.quantity * s.most_worth) as most_worth,
                jsonb_agg(
                    jsonb_build_object('name', s.name, 'quantity', s.quantity, 'choices', s.choices)
                    order by s.place
                ) as slots
            from slot s group by s.id having bool_and(s.choices is not null)
        )
        select '"sets": ' || jsonb_agg(d.document || jsonb_build_object(
            'id', d.id, 'price', d.price, 'from_price', d.price + c.surcharge, 'available', c.is_available,
            'min_saving', case when c.is_available then greatest(c.least_worth - d.price, 0) end,
            'max_saving', case when c.is_available then c.most_worth - d.price end,
            'slots', c.slots
        ) order by d.id)::text || ', '
        from card c join unnest(deals) d on d.id = c.id
        where c.most_worth > d.price or not c.is_available
    ), '');
end;
$$;

comment on function storefront.render_sets is
'The menu''s "sets", or nothing. A set is left out where it saves nothing against the prices that the menu '
'shows, or a slot has no dish to show.';
