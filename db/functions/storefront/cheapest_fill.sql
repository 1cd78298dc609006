create function storefront.cheapest_fill(
    options storefront.offered_option[], group_min integer, group_free integer
)
returns bigint
language sql immutable
as $$
    with unit as (
        select case when n <= o.free then 0 else o.price end as price,
            n <= o.min as is_mandatory, o.is_available
        from unnest(options) o, generate_series(1, greatest(o.min, least(o.max, group_min))) n
    ),
    taken as (
        select u.price from unit u
        order by u.is_mandatory desc, u.is_available desc, u.price
        limit greatest(group_min, (select count(*) from unit where is_mandatory))
    )
    select coalesce(sum(paid.price), 0)::bigint
    from (select t.price from taken t order by t.price offset group_free) paid;
$$;

comment on function storefront.cheapest_fill is
'The least that satisfying a group costs. Its free units are the cheapest ones taken.';
