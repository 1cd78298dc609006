create function storefront.store_offer(offer storefront.offer)
returns void
language plpgsql
as $$
declare
    option_sets storefront.offered_option_set[] := array(
        select (offer.restaurant_id, o.option_set, array_agg(o order by o.position)
        )::storefront.offered_option_set
        from unnest(offer.options) o group by o.option_set
    );
begin
    delete from storefront.offered_variant v
    where v.restaurant_id = offer.restaurant_id and v not in (select x from unnest(offer.variants) x);
    insert into storefront.offered_variant select * from unnest(offer.variants) on conflict do nothing;

    delete from storefront.offered_option_set s
    where s.restaurant_id = offer.restaurant_id and s not in (select x from unnest(option_sets) x);
    insert into storefront.offered_option_set select * from unnest(option_sets) on conflict do nothing;
end;
$$;

comment on function storefront.store_offer is
'Keeps an offer for quotes, writing only the rows that changed.';
