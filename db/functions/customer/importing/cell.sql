create function customer.cell(saved text)
returns text
language sql immutable
return nullif(regexp_replace(
    customer.tidy(saved), '^(null|none|nan|#?n/a|#?н/д|\\N|нет|[-–—]+|0+([-./: ]0+)*)$', '', 'i'
), '');

comment on function customer.cell is 'A cell''s text. Null for the ways in which exports say "nothing".';
