create function catalog.tidy_cell(cell text)
returns text
language sql immutable
return btrim(regexp_replace(normalize(cell), '(_x000D_|\r)+\n?', E'\n', 'g'), E' \t\n\u00a0\ufeff');

comment on function catalog.tidy_cell is
'A cell''s text, without what saving varies: line ends, outer spaces.';
