create function storefront.cheapest_fill(options storefront.offered_option[])
returns storefront.portion[]
language plpgsql immutable
as $$
begin
    return array(
        with unit as (
            select o as option, n <= o.min as is_mandatory,
                case when n > o.free then o.price else 0 end as cost
            from unnest(options) o, generate_series(1, greatest(o.min, least(o.max, o.group_min))) n
        )
        select (u.option, count(*))::storefront.portion from (
            select * from unit u order by u.is_mandatory desc, (u.option).is_available desc, u.cost
            limit greatest(options[1].group_min, (select count(*) from unit where is_mandatory))
        ) u
        group by u.option
    );
end;
$$;

comment on function storefront.cheapest_fill is 'The cheapest choice that satisfies a group.';
