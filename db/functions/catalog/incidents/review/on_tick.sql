create function catalog.on_tick()
returns void
language sql
as $$
    select platform.publish(
        'review_due', jsonb_build_object('restaurant_id', r.restaurant_id, 'at', r.due_at),
        not_before => r.due_at
    )
    from catalog.pending_review r where r.due_at < now() + interval '70 seconds';
$$;

comment on function catalog.on_tick is 'Queues a review for each grace window that is about to end.';
