create function storefront.json_list(items text[])
returns text
language sql stable
return '[' || coalesce(array_to_string(items, ', '), '') || ']';

comment on function storefront.json_list is
'Finished JSON values as an array. Nesting them as jsonb would copy each again at every level.';
