create function storefront.record_off_sale(offer storefront.offer)
returns void
language plpgsql
as $$
begin
    with recent as materialized (
        select distinct on (p.variant_id) p.id, p.variant_id, p.cause, p.ended_at = 'infinity' as is_open
        from storefront.off_sale_period p
        -- A cause that is back this soon continues its period, so that flapping adds no rows.
        where p.restaurant_id = offer.restaurant_id and p.ended_at > now() - interval '5 minutes'
        order by p.variant_id, p.id desc
    ),
    changed as materialized (
        select r.id, r.is_open, r.cause as old_cause, variant_id, c.cause, stored.reasons as old_reasons
        from (select x.variant_id, x.reasons from unnest(offer.variants) x) fresh
        full join (
            select x.variant_id, x.reasons from storefront.offered_variant x
            where x.restaurant_id = offer.restaurant_id
        ) stored using (variant_id)
        full join recent r using (variant_id)
        cross join lateral (select storefront.off_sale_cause(fresh.reasons)) c (cause)
        where c.cause is distinct from case when r.is_open then r.cause end
    ),
    ended_or_continued as (
        update storefront.off_sale_period p
        set ended_at = case when c.is_open then greatest(p.began_at, now()) else 'infinity' end
        from changed c where p.id = c.id and (c.is_open or c.cause = c.old_cause)
    )
    insert into storefront.off_sale_period (restaurant_id, variant_id, cause)
    select offer.restaurant_id, c.variant_id, c.cause from changed c
    where c.cause is not null and c.cause is distinct from c.old_cause
        -- What was not being sold here in the first place needs no history.
        and (c.cause <> 'WITHDRAWN' or storefront.off_sale_cause(c.old_reasons) is distinct from 'WITHDRAWN');
end;
$$;

comment on function storefront.record_off_sale is
'Begins and ends the periods in which variants are off sale. It runs before the new offer is stored.';
