create function storefront.half_key(modifier_schema text, size_id uuid, axis_value text)
returns text
language sql immutable
-- Where each size is a dish of its own, iiko would take half of a small one with half of a large one.
return left(md5(modifier_schema || coalesce(size_id::text, axis_value, '')), 8);

comment on function storefront.half_key is
'Equal for the variants of one modifier schema and size. It is short, since a menu has it on every pizza.';
