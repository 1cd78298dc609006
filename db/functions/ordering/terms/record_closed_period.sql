create function ordering.record_closed_period(of_restaurant bigint, reason text)
returns void
language plpgsql
as $$
declare
    new_cause text := nullif(reason, 'CLOSED');
    recent ordering.closed_period;
begin
    -- A cause that is back this soon continues its period, so that flapping adds no rows.
    select * into recent from ordering.closed_period p
    where p.restaurant_id = of_restaurant and p.ended_at > now() - interval '5 minutes'
    order by p.id desc limit 1;

    if recent.cause = new_cause then
        update ordering.closed_period p set ended_at = 'infinity'
        where p.id = recent.id and p.ended_at <> 'infinity';
    elsif recent.ended_at = 'infinity' or new_cause is not null then
        update ordering.closed_period p set ended_at = greatest(p.began_at, now())
        where p.id = recent.id and p.ended_at = 'infinity';
        insert into ordering.closed_period (restaurant_id, cause)
        select of_restaurant, new_cause where new_cause is not null;
    end if;
end;
$$;

comment on function ordering.record_closed_period is
'Keeps the history of closures, given why a restaurant takes no orders now, or null if it takes them.';
