create function reporting.on_losses_due(event jsonb)
returns void
language plpgsql
as $$
declare
    place_id bigint := (event ->> 'restaurant_id')::bigint;
    done timestamptz;
    reached timestamptz;
begin
    perform pg_advisory_xact_lock(hashtextextended('losses ' || place_id, 0));
    done := (select p.estimated_until from reporting.loss_progress p where p.restaurant_id = place_id);
    -- An unconfirmed order is looked for in iiko for a day, and may turn out to have been served.
    perform reporting.record_failed_orders(place_id, coalesce(done - interval '25 hours', '-infinity'));

    done := coalesce(done, now() - interval '1 hour');
    -- After a long outage, each tick catches up by a day.
    reached := greatest(done, least(now(), done + interval '24 hours'));
    -- A restaurant that only shows its menu has no sales to lose.
    perform reporting.estimate_losses(place_id, tstzrange(done, reached))
    from ordering.restaurant_setting s
    where s.restaurant_id = place_id and done < reached
        and (s.is_enabled or reporting.selling_since(place_id, null, current_date) is not null);

    insert into reporting.loss_progress values (place_id, reached)
    on conflict (restaurant_id) do update set estimated_until = reached;
end;
$$;

comment on function reporting.on_losses_due is 'Brings a restaurant''s lost sales up to now.';
