create function ordering.preorder_obstacle(of_restaurant bigint, terms ordering.current_terms)
returns text
language sql stable
as $$
    select case
        when terms.is_open then null
        when terms.preorder_services = '{}' then terms.reason
        -- Being closed or paused hides these from the terms.
        when ordering.is_at_daily_limit(of_restaurant) then 'DAILY_LIMIT'
        when exists (select from platform.worker_outage) then 'WORKER_DOWN'
        when exists (
            select from restaurant.restaurant as r
            inner join iiko_import.connection_state as c on r.iiko_connection_id = c.connection_id
            where r.id = of_restaurant and c.is_iiko_down
        ) then 'IIKO_DOWN'
    end;
$$;

comment on function ordering.preorder_obstacle is
'Why a restaurant takes no orders even for later. Closed doors, a pause and a silent till are no obstacle.';
