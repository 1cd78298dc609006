create function customer.cell_text(saved text)
returns text
language sql immutable
return nullif(regexp_replace(
    customer.tidy_text(saved), '^(null|none|nan|#?n/a|#?н/д|\\N|нет|[-–—]+|0+([-./: ]0+)*)$', '', 'i'
), '');

comment on function customer.cell_text is 'A cell''s text. Null for the ways in which exports say "nothing".';
