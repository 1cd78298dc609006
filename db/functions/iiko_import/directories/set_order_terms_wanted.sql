create function iiko_import.set_order_terms_wanted(of_restaurant bigint, is_wanted boolean)
returns void
language plpgsql
as $$
declare
    key_id bigint := (select r.iiko_connection_id from restaurant.restaurant r where r.id = of_restaurant);
    jobs text[] := array['ORDER_TERMS', 'TILLS'];
begin
    perform iiko_import.lock_schedule(key_id);
    if is_wanted then
        insert into iiko_import.sync_state (connection_id, job, restaurant_id, wanted_since)
        select key_id, job, of_restaurant, now() from unnest(jobs) job on conflict do nothing;
        perform iiko_import.request_job(key_id, 'ORDER_TERMS', 'MANUAL', array[of_restaurant]),
            iiko_import.request_job(key_id, 'TILLS', 'SCHEDULE', array[of_restaurant]);
    else
        delete from iiko_import.sync_state s where s.restaurant_id = of_restaurant and s.job = any(jobs);
        delete from iiko_import.till_state t where t.restaurant_id = of_restaurant;
        update iiko_import.order_terms t set streets_at = null where t.restaurant_id = of_restaurant;
    end if;
    perform iiko_import.plan_till_waking(key_id);
end;
$$;

comment on function iiko_import.set_order_terms_wanted is
'Starts or stops fetching a restaurant''s order directories, and watching its till.';
