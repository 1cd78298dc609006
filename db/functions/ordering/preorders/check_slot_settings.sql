create function ordering.check_slot_settings(wanted ordering.restaurant_setting)
returns void
language plpgsql stable
as $$
begin
    perform platform.invalid(
        f.name, 'INVALID_VALUE.slot_setting', jsonb_build_object('min', f.least, 'max', f.most)
    )
    from (values
        -- iiko answers about an order for seven days.
        ('preorder_days', wanted.preorder_days, 0, 7),
        ('lead_minutes', wanted.lead_minutes, 0, 4320),
        ('slot_cap', coalesce(wanted.slot_cap, 1), 1, 1000)
    ) f (name, value, "least", most)
    where f.value between f.least and f.most is not true;
end;
$$;

comment on function ordering.check_slot_settings is
'Refuses days, a lead time or a cap that is out of range.';
