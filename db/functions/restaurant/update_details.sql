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
    perform platform.write_row('restaurant.restaurant', restaurant_id, fields);
end;
$$;

comment on function restaurant.update_details is 'Sets the given details, which no import overwrites.';

grant execute on function restaurant.update_details to vitrina_staff;
