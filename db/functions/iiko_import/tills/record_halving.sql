create function iiko_import.record_halving(of_restaurant bigint, seen text)
returns void
language sql
as $$
    delete from iiko_import.till_halving h where h.restaurant_id = of_restaurant and seen is null;

    insert into iiko_import.till_halving select of_restaurant, seen where seen is not null
    on conflict (restaurant_id) do update set pricing = excluded.pricing;

    select platform.publish('snapshot_outdated', jsonb_build_object('restaurant_id', of_restaurant));
$$;

comment on function iiko_import.record_halving is 'Keeps how a till prices halves, or with null forgets it.';
