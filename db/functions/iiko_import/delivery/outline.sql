create function iiko_import.outline(area polygon)
returns jsonb
language sql immutable
-- PostgreSQL writes a polygon as ((x,y),(x,y)).
return translate(area::text, '()', '[]')::jsonb;

comment on function iiko_import.outline is 'A zone''s corners, as [[longitude, latitude]].';

grant execute on function iiko_import.outline to vitrina_staff;
