create function pricing.find_delivery_rules(of_restaurant bigint, address jsonb)
returns setof pricing.delivery_rule
language plpgsql stable
as $$
declare
    place jsonb := pricing.read_position(address);
    zones text[] := array(
        select z.name from iiko_import.delivery_zone z
        where z.restaurant_id = of_restaurant
            and z.area @> point((place -> 'longitude')::float8, (place -> 'latitude')::float8)
    );
    rules pricing.delivery_rule[]
        := array(select r from pricing.delivery_rule r where r.restaurant_id = of_restaurant);
begin
    if not exists (select from unnest(rules) r where r.zone = any(zones)) then
        zones := (
            select c.zones from pricing.address_check c
            where (c.restaurant_id, c.address_key) = (of_restaurant, pricing.address_key(address))
                and c.zones <> '{}'
            order by c.id desc limit 1
        );
    end if;
    return query select * from unnest(rules) r where r.zone = any(zones);
    if not found then
        return query select * from unnest(rules) r where place is null or not r.is_drawn;
    end if;
end;
$$;

comment on function pricing.find_delivery_rules is
'The rules of the zones that an address is in, by polygons or as iiko said; or else all that may serve it.';
