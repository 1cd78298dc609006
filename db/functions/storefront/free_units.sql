create function storefront.free_units(portions storefront.portion[], group_free integer)
returns table (id bigint, price bigint, quantity integer, free integer)
language sql immutable
as $$
    select p.id, p.price, p.quantity, (own + least(p.quantity - own, greatest(
        group_free - sum(own) over () - coalesce(sum(p.quantity - own) over dearer, 0), 0
    )))::integer
    from unnest(portions) p, least(p.quantity, p.free) own
    window dearer as (order by p.price desc, p.id rows between unbounded preceding and 1 preceding);
$$;

comment on function storefront.free_units is
'How many of each portion of a group cost nothing: the options'' own free units, then the dearest.';
