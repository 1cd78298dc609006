create function catalog.on_setting_changed(event jsonb)
returns void
language sql
as $$
    select platform.publish('review_due', jsonb_build_object('restaurant_id', r.restaurant_id))
    from catalog.pending_review r where event ->> 'key' like 'missing\_grace%';
$$;

comment on function catalog.on_setting_changed is 'A shorter grace may have ended already.';
