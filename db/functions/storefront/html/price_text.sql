create function storefront.price_text(variant jsonb, currency text)
returns text
language sql stable
return concat_ws(
    e'\u00a0',
    regexp_replace(
        to_char(
            coalesce(variant -> 'price_per_100', variant -> 'from_price')::numeric / 100, 'FM9999999990.00'
        ),
        '\.00$', ''
    ),
    case currency when 'RUB' then '₽' else currency end,
    case when variant ? 'sold_by' then storefront.say('PAGE.per_' || lower(variant #>> '{sold_by,unit}')) end
);

comment on function storefront.price_text is
'The least that a variant costs, or 100 g of one that is weighed.';
