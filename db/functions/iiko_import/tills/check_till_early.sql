create function iiko_import.check_till_early(of_restaurant bigint)
returns void
language sql
as $$
    select iiko_import.hasten_job(r.iiko_connection_id, 'TILLS', '10 seconds', r.id)
    from restaurant.restaurant r
    where r.id = of_restaurant
        and not exists (select from iiko_import.silent_till t where t.restaurant_id = r.id);
$$;

comment on function iiko_import.check_till_early is
'Has a till checked early, unless it is known to be down.';
