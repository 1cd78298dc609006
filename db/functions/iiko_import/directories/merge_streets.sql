create function iiko_import.merge_streets(of_restaurant bigint, cities jsonb)
returns void
language sql
as $$
    with seen as materialized (
        select distinct on (id) id, coalesce(iiko_import.json_text(city -> 'name'), '') as city, name
        from jsonb_array_elements(cities) city, jsonb_array_elements(city -> 'streets') entry,
            iiko_import.json_uuid(entry -> 'id') id, iiko_import.json_text(entry -> 'name') name
        -- iiko files addresses that it could not place under a street of dashes.
        where id is not null and name ~ '[[:alnum:]]' and entry -> 'isDeleted' = 'true' is not true
    ),
    vanished as (
        delete from iiko_import.street s
        where s.restaurant_id = of_restaurant and s.id not in (select x.id from seen x)
    )
    insert into iiko_import.street (restaurant_id, id, city, name)
    select of_restaurant, * from (
        table seen
        except select s.id, s.city, s.name from iiko_import.street s where s.restaurant_id = of_restaurant
    ) changed
    on conflict (restaurant_id, id) do update set city = excluded.city, name = excluded.name;

    update iiko_import.order_terms t
    set streets_at = now(), other_cities = array(
        select city ->> 'name' from jsonb_array_elements(cities) city where not city ? 'streets'
    )
    where t.restaurant_id = of_restaurant;
$$;

comment on function iiko_import.merge_streets is 'Mirrors a street directory, writing only what changed.';
