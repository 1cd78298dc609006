create function ordering.hold_for_till(sent ordering."order")
returns boolean
language plpgsql
as $$
begin
    -- Past half of the time that it takes to make, waiting longer would only hide the bad news.
    update ordering."order" o
    set held_until = last.chance,
        send_by = last.chance + platform.setting_value('order_send_timeout')::interval
    from (select sent.due_at - interval '30 seconds' * coalesce(sent.expected_minutes, 30)) last (chance)
    where o.id = sent.id and last.chance > now() and (
        o.held_until is not null
        or exists (select from iiko_import.silent_till t where t.restaurant_id = sent.restaurant_id)
    );
    return found;
end;
$$;

comment on function ordering.hold_for_till is
'Keeps a pre-order back while its till is off, since iiko would void it. True if it does.';
