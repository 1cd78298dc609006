create function iiko_import.job_restaurants(job_id bigint)
returns setof restaurant.restaurant
language sql stable
as $$
    select r.* from iiko_import.sync_run j
    join iiko_import.sync_state s
        on (s.connection_id, s.job, s.running_run_id) = (j.connection_id, j.job, j.id)
    join restaurant.restaurant r on r.id = s.restaurant_id
    where j.id = job_id;
$$;

comment on function iiko_import.job_restaurants is 'The restaurants that a running job asks about.';
