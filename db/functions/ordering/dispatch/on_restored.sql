create function ordering.on_restored()
returns void
language sql
as $$
    -- What awaited payment may have been paid and sent too.
    select ordering.stop_awaiting(o.id, null) from ordering."order" o where o.status = 'AWAITING_PAYMENT';
    update ordering.dispatch d
    set open_sends = greatest(d.open_sends, 1), quiet_at = 'infinity', is_absent = false,
        correlation_id = null, asked_at = null;
    update ordering."order" o set held_until = now() where o.held_until is not null and o.status = 'SENDING';
    -- Since the backup, the guest may have been told that the kitchen has it.
    update ordering."order" o set cancels_left = 0
    where (o.status = 'SENDING' or o.followed_until > now()) and o.cancel_asked_at is null;
$$;

comment on function ordering.on_restored is
'Any order may have been sent after the backup. So iiko is asked about each, and none is sent or withdrawn.';
