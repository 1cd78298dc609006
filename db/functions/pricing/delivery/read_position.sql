create function pricing.read_position(address jsonb, field_prefix text default 'address.')
returns jsonb
language plpgsql stable
as $$
declare
    field text;
    typed text;
    degrees numeric[];
begin
    foreach field in array array['latitude', 'longitude'] loop
        -- Geocoders give them as text.
        typed := replace(iiko_import.json_text(address -> field), ',', '.');
        if typed !~ '^[-+]?[0-9]{1,3}(\.[0-9]{1,30})?$'
            or jsonb_typeof(address -> field) in ('boolean', 'array', 'object') then
            perform platform.invalid(field_prefix || field, 'INVALID_VALUE.degrees');
        end if;
        degrees := degrees || typed::numeric;
    end loop;
    return restaurant.read_position(degrees[1], degrees[2], field_prefix);
end;
$$;

comment on function pricing.read_position is
'An address''s {latitude, longitude}, null if it has none, or 422.';
