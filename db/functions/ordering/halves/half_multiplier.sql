create function ordering.half_multiplier(of_restaurant bigint)
returns integer
language sql stable
return case
    when exists (
        select 1 from iiko_import.halving as h
        where h.restaurant_id = of_restaurant and h.pricing = 'ADDS'
    ) then 1
    else 2
end;

comment on function ordering.half_multiplier is
'What the price of a half is multiplied by for a till. iiko''s example gives each its whole price.';
