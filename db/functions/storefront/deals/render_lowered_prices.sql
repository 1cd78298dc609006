create function storefront.render_lowered_prices(offer storefront.offer)
returns table (variant_id bigint, document jsonb)
language plpgsql stable
-- Each variant is compared with each of a few deals, which no other join can do.
set enable_nestloop = on
as $$
declare
    deals storefront.deal[] := array(
        select t.deal from storefront.deal_times(offer.restaurant_id, offer.moment) t
        where t.times @> offer.moment and (t.deal).slots is null
    );
begin
    if deals = '{}' then
        return;
    end if;
    return query
    select distinct on (v.variant_id) v.variant_id, jsonb_strip_nulls(jsonb_build_object(
        'lowered', jsonb_build_object(
            'name', d.document -> 'name', 'price', lowered, 'from_price', v.from_price - cut,
            'price_per_100', case when (v.sold_by).unit is not null then round(lowered / 10) end
        )
    ))
    from unnest(offer.variants) v
    join unnest(deals) d on d.variants @> v.variant_id is not false
    cross join round(storefront.price_cut(v.from_price, 1, d.percent, d.amount)) cut
    cross join round(v.price - round(storefront.price_cut(v.price, 1, d.percent, d.amount))) lowered
    where cut > 0 and v.from_price > 0
    order by v.variant_id, cut desc, d.id;
end;
$$;

comment on function storefront.render_lowered_prices is
'What a variant''s JSON gains from the best of the deals that lower its price now.';
