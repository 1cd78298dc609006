create function storefront.option_total(cost numeric, line_quantity numeric, is_per_line boolean)
returns numeric
language sql immutable
return case when is_per_line then cost else round(cost * line_quantity) end;

comment on function storefront.option_total is
'What an option adds to its line, given its cost for one unit of the dish. Both are in minor units.';
