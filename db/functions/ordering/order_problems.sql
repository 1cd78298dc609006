create function ordering.order_problems(
    cart ordering.cart, listing storefront.listing, priced jsonb, is_partial boolean
)
returns jsonb[]
language plpgsql stable
as $$
begin
    return array(
        with line as materialized (
            select l.line, v.max_per_order, sum(l.quantity) over (partition by v.product_id) as wanted,
                v.is_sold_alone and priced -> 'lines' -> l.line -> 'total' <> '0' as stands_alone
            from unnest(cart.lines) l join unnest(listing.variants) v on v.variant_id = l.variant_id
        )
        select ordering.cart_problem(
            l.line, 'ABOVE_MAX_PER_ORDER',
            format('An order holds at most %s of this product.', l.max_per_order), bound => l.max_per_order
        )
        from line l where l.wanted > l.max_per_order
        union all
        select ordering.cart_problem(l.line, 'NOT_SOLD_ALONE', 'It is sold only with other dishes.')
        from line l
        where priced is not null and not is_partial and not exists (select from line x where x.stands_alone)
    );
end;
$$;

comment on function ordering.order_problems is
'The products of which a cart has too many, and, once it is priced, the lines that nothing goes with.';
