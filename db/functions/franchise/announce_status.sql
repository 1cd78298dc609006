create function franchise.announce_status()
returns trigger
language plpgsql
as $$
begin
    perform platform.publish('franchisee_changed', jsonb_build_object('franchisee_id', new.id));
    return null;
end;
$$;

comment on function franchise.announce_status is 'Publishes franchisee_changed.';

create trigger announce_status after update on franchise.franchisee
for each row when (old.status <> new.status) execute function franchise.announce_status();
