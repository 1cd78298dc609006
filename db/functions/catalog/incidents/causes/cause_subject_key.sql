create function catalog.cause_subject_key(item catalog.sold_item)
returns text
language sql immutable
return coalesce('variant ' || (item).variant_id::text, 'modifier ' || (item).item_id::text);

comment on function catalog.cause_subject_key is
'What an item''s causes are about, in words that all restaurants share.';
