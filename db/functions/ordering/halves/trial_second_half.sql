create function ordering.trial_second_half(offer storefront.offer, first_variant bigint)
returns jsonb
language sql stable
as $$
    -- Another price and a paid option are what tell a till's rules apart.
    with second as (
        select v.variant_id, v.option_set
        from unnest(offer.variants) first join unnest(offer.variants) v on v.half_key = first.half_key
        where first.variant_id = first_variant and v.reasons <@ '{SECRET}'
        order by v.price = first.price, v.price, v.variant_id = first.variant_id, v.variant_id limit 1
    ),
    splittable as (
        select o.* from second s join unnest(offer.options) o on o.option_set = s.option_set
        where o.is_splittable and o.is_available
    )
    select jsonb_build_object('second_half', jsonb_build_object('variant_id', s.variant_id, 'options', array(
        select chosen from jsonb_array_elements(ordering.trial_line(offer, s.variant_id, 1, array(
            select o.position from splittable o where o.price > 0 and o.free + o.group_free = 0
            order by o.price, o.position limit 1
        ), null) -> 'options') chosen
        where chosen ->> 'group_id' in (select o.group_id from splittable o)
    )))
    from second s;
$$;

comment on function ordering.trial_second_half is 'What makes a trial''s line a dish in two halves.';
