create function ordering.lacks_fee_prices(terms iiko_import.delivery_terms)
returns boolean
language plpgsql stable
as $$
begin
    if not terms.charges_fees then
        return false;
    end if;
    return (
        select bool_and(r.fee is null) is true from pricing.delivery_rule r
        where r.restaurant_id = terms.restaurant_id
    );
end;
$$;

comment on function ordering.lacks_fee_prices is
'Whether each of a restaurant''s deliveries has a fee with no price, so that none can be quoted.';
