create function notification.settle_incident_notices()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
    -- A notice that is locked is being marked by its reader, and waiting for it could deadlock.
    update notification.notice n set read_at = now()
    where n.id in (
        select x.id from notification.notice x
        where x.topic = 'incident ' || new.id and x.read_at is null for no key update skip locked
    );
    return null;
end;
$$;

comment on function notification.settle_incident_notices is
'An incident that is no longer open asks for nobody''s attention.';

create trigger settle_notices after update of status on catalog.binding_incident
for each row when (old.status = 'OPEN' and new.status <> 'OPEN')
execute function notification.settle_incident_notices();
