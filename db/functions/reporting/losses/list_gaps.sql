create function reporting.list_gaps(of_restaurant bigint, since timestamptz)
returns table (
    closed_period_id bigint, off_sale_period_id bigint, variant_id bigint, cause text,
    began_at timestamptz, ended_at timestamptz
)
language sql stable
as $$
    select p.id, null::bigint, null::bigint, p.cause, p.began_at, p.ended_at
    from ordering.closed_period p where p.restaurant_id = of_restaurant and p.ended_at > since
    union all
    select null, p.id, p.variant_id, p.cause, p.began_at, p.ended_at
    from storefront.off_sale_period p where p.restaurant_id = of_restaurant and p.ended_at > since;
$$;

comment on function reporting.list_gaps is
'The periods in which a restaurant did not sell a variant or, where that is null, anything.';
