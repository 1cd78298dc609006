create function restaurant.read_position(latitude numeric, longitude numeric, field_prefix text default '')
returns jsonb
language plpgsql stable
as $$
begin
    if latitude is null and longitude is null then
        return null;
    elsif abs(latitude) <= 90 is not true then
        perform platform.invalid(field_prefix || 'latitude', 'INVALID_VALUE.restaurant_latitude_check');
    elsif abs(longitude) <= 180 is not true then
        perform platform.invalid(field_prefix || 'longitude', 'INVALID_VALUE.restaurant_longitude_check');
    end if;
    return jsonb_build_object(
        'latitude', trim_scale(round(latitude, 7)), 'longitude', trim_scale(round(longitude, 7))
    );
end;
$$;

comment on function restaurant.read_position is '{latitude, longitude}, null if neither is given, or 422.';
