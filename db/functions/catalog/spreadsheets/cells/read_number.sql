create function catalog.read_number(cell text)
returns numeric
language sql immutable
return (
    select case when bare ~* '^[+-]?(\d{1,20}(\.\d{0,20})?|\.\d{1,20})(e[+-]?\d\d?)?$' then bare::numeric end
    from translate(cell, E',\u2212 \u00a0\u202f''', '.-') as bare
);

comment on function catalog.read_number is 'A number with a point or a comma, and any spaces, or null.';
