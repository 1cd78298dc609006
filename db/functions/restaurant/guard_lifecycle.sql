create function restaurant.guard_lifecycle()
returns trigger
language plpgsql
as $$
begin
    if (new.iiko_connection_id, new.iiko_organization_id)
        <> (old.iiko_connection_id, old.iiko_organization_id) then
        raise sqlstate 'PT409' using message = 'IMMUTABLE_ORGANIZATION',
            detail = 'A restaurant keeps its connection and its iiko organization for good.';
    end if;
    if old.status = 'CLOSED' and new.status <> 'CLOSED' then
        raise sqlstate 'PT409' using message = 'RESTAURANT_CLOSED',
            detail = format('%s is closed, and cannot be reopened.', old.slug);
    end if;
    new.updated_at := now();
    return new;
end;
$$;

comment on function restaurant.guard_lifecycle is 'Refuses the changes that can never be made.';

create trigger guard_lifecycle before update on restaurant.restaurant
for each row execute function restaurant.guard_lifecycle();
