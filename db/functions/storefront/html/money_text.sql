create function storefront.money_text(minor_units jsonb, currency text)
returns text
language sql stable
return concat_ws(
    e'\u00a0',
    regexp_replace(to_char(minor_units::numeric / 100, 'FM9999999990.00'), '\.00$', ''),
    case currency when 'RUB' then '₽' else currency end
);

comment on function storefront.money_text is 'A sum with its currency, and with kopecks only if it has any.';
