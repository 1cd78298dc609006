create function notification.settle_hold_notices()
returns trigger
language plpgsql
as $$
begin
    update notification.notice n
    set (type, severity, read_at) = ('HOLD_ENDED', 'INFO', coalesce(n.read_at, now()))
    where n.topic = 'held ' || old.restaurant_id;
    return null;
end;
$$;

comment on function notification.settle_hold_notices is 'A hold that is over asks for nobody''s attention.';

create trigger settle_notices after delete on iiko_import.held_reply
for each row execute function notification.settle_hold_notices();
