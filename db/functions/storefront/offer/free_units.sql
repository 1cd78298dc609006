create function storefront.free_units(portions storefront.portion[])
returns table (option storefront.offered_option, quantity integer, free integer)
language sql immutable
as $$
    select p.option, p.quantity, (own + least(p.quantity - own, greatest(
        (p.option).group_free - sum(own) over whole_group - coalesce(sum(p.quantity - own) over dearer, 0), 0
    )))::integer
    from unnest(portions) p, lateral (select least(p.quantity, (p.option).free)) x (own)
    window whole_group as (partition by (p.option).group_id),
        dearer as (
            whole_group order by (p.option).price desc, (p.option).position
            rows between unbounded preceding and 1 preceding
        );
$$;

comment on function storefront.free_units is
'How many of each portion cost nothing: the options'' own free units, then the dearest of each group.';
