create function restaurant.update_details(restaurant_id bigint, changes jsonb)
returns void
language plpgsql
as $$
declare
    fields jsonb := platform.check_fields('restaurant.restaurant_fields', changes);
begin
    if fields ? 'slug' then
        fields['slug'] := to_jsonb(platform.read_slug(fields ->> 'slug'));
        perform platform.invalid('slug', 'RESERVED_SLUG.by_site')
        from restaurant.reserved_slug s where s.slug = fields ->> 'slug';
    end if;
    if fields ? 'timezone' then
        fields['timezone'] := to_jsonb(restaurant.read_time_zone(fields ->> 'timezone'));
    end if;
    if fields ->> 'phone' is not null then
        fields['phone'] := to_jsonb(platform.parse_phone(fields ->> 'phone'));
        perform platform.invalid('phone', 'INVALID_VALUE.restaurant_phone') where fields ->> 'phone' is null;
    end if;
    if fields ? 'city' then
        fields['city'] := to_jsonb(restaurant.read_city(restaurant_id, fields ->> 'city'));
    end if;
    perform platform.write_row('restaurant.restaurant', restaurant_id, fields);
end;
$$;

comment on function restaurant.update_details is 'Sets the given details, which no import overwrites.';

grant execute on function restaurant.update_details to vitrina_staff;
