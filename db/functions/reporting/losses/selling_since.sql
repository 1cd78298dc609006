create function reporting.selling_since(of_restaurant bigint, of_variant bigint, on_day date)
returns date
language sql stable
as $$
    -- The day of the first sale is left out: it is known to have one, so it would raise the average.
    select min(t.day) + 1 from reporting.tally t
    where t.scope_id = of_restaurant and not t.is_month and t.scope = 'RESTAURANT'
        and t.subject = case when of_variant is null then 'ALL' else 'PRODUCT' end
        and t.subject_id = case when of_variant is null then 0
            else (select v.product_id from catalog.product_variant v where v.id = of_variant) end
        and t.day >= on_day - 182 and t.orders > 0;
$$;

comment on function reporting.selling_since is
'From which day of the last half year a restaurant is known to sell a variant''s product, or anything.';
