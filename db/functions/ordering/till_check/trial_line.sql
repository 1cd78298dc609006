create function ordering.trial_line(
    offer storefront.offer, of_variant bigint, quantity numeric, picks integer[], removed_position integer
)
returns jsonb
language sql stable
as $$
    with unit as (
        select o.*, n <= greatest(o.min, cardinality(array_positions(picks, o.position))) as is_wanted
        from unnest(offer.variants) v
        join unnest(offer.options) o on o.option_set = v.option_set
        cross join generate_series(1, o.max) n
        where v.variant_id = of_variant and o.is_available and o.position is distinct from removed_position
    ),
    ranked as (
        select u.*,
            row_number() over (partition by u.group_id order by u.is_wanted desc, u.price, u.position) as rank
        from unit u
    )
    select jsonb_build_object('variant_id', of_variant, 'quantity', quantity, 'options', array(
        select jsonb_build_object('option_id', r.option_id, 'group_id', r.group_id, 'quantity', count(*))
        from ranked r where r.is_wanted or r.rank <= r.group_min group by r.group_id, r.option_id
    ));
$$;

comment on function ordering.trial_line is
'A cart''s line with the picked options, and its required groups filled at the least price.';
