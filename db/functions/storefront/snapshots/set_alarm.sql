create function storefront.set_alarm(restaurant_id bigint, changes_at timestamptz)
returns void
language sql
as $$
    select platform.publish(
        'snapshot_outdated', jsonb_build_object('restaurant_id', restaurant_id, 'at', changes_at),
        not_before => changes_at
    )
    where changes_at < now() + interval '70 seconds';
$$;

comment on function storefront.set_alarm is
'Queues the rebuild for a change that the clock makes before the scheduler''s next tick.';
