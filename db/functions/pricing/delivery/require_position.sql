create function pricing.require_position(latitude text, longitude text)
returns jsonb
language plpgsql stable
as $$
declare
    place jsonb := pricing.read_position(jsonb_build_object('latitude', latitude, 'longitude', longitude), '');
begin
    if place is null then
        perform platform.invalid('latitude', 'REQUIRED.position');
    end if;
    return place;
end;
$$;

comment on function pricing.require_position is 'The position in a request''s query, or 422.';
