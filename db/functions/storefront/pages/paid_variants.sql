create function storefront.paid_variants(product jsonb)
returns table (variant jsonb, place bigint)
language sql immutable
as $$
    select v.variant || coalesce((v.variant -> 'lowered') - 'name', '{}'), v.place
    from jsonb_array_elements(product -> 'variants') with ordinality v (variant, place);
$$;

comment on function storefront.paid_variants is
'A product''s variants with the prices that a guest pays, which a promotion may have lowered.';
