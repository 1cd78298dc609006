create function catalog.on_setting_changed(event jsonb)
returns void
language sql
as $$
    select platform.publish('review_due', jsonb_build_object('restaurant_id', r.restaurant_id))
    from catalog.pending_review r where event ->> 'key' ~ '^(missing_grace|hide_after)';

    delete from catalog.drafted_picture d
    where d.is_under_way and not platform.setting_value('copy_iiko_pictures')::boolean;
$$;

comment on function catalog.on_setting_changed is
'A shorter grace may have ended already, and copies of pictures that are turned off stop.';
