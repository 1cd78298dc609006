create function storefront.price_text(variant jsonb, currency text)
returns text
language sql stable
return concat_ws(
    e'\u00a0',
    storefront.money_text(coalesce(variant -> 'price_per_100', variant -> 'from_price'), currency),
    case when variant ? 'sold_by' then storefront.say('PAGE.per_' || lower(variant #>> '{sold_by,unit}')) end
);

comment on function storefront.price_text is
'The least that a variant costs, or 100 g of one that is weighed.';
