create function catalog.is_price_jump(before numeric, after numeric)
returns boolean
language sql immutable
return abs(after - before) * 2 > before;

comment on function catalog.is_price_jump is 'Whether a price fell to zero, or moved by more than half.';
