create function pricing.is_adults_only(product_ids bigint[], option_ids bigint[])
returns boolean
language plpgsql stable
as $$
begin
    return exists (select from catalog.product p where p.is_adults_only and p.id = any(product_ids))
        or exists (select from catalog.option o where o.is_adults_only and o.id = any(option_ids));
end;
$$;

comment on function pricing.is_adults_only is 'Whether any of these products and options is 18+.';
