create function storefront.price_cut(total numeric, quantity numeric, percent numeric, amount bigint)
returns numeric
language sql immutable
return coalesce(total * percent * 0.01, least(total, round(amount * quantity)));

comment on function storefront.price_cut is
'What a percent, or an amount for each unit, takes off a price. It is rounded once it has been added up.';
