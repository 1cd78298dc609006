create function restaurant.guard_lifecycle()
returns trigger
language plpgsql
as $$
begin
    if (new.iiko_connection_id, new.iiko_organization_id)
        <> (old.iiko_connection_id, old.iiko_organization_id) then
        perform platform.refuse(409, 'IMMUTABLE_ORGANIZATION.for_good');
    elsif old.status = 'CLOSED' and (
        (new.status, new.closed_at, new.close_reason, new.iiko_external_menu_id, new.iiko_terminal_group_id)
        is distinct from
        (old.status, old.closed_at, old.close_reason, old.iiko_external_menu_id, old.iiko_terminal_group_id)
    ) then
        perform platform.refuse(
            409, 'RESTAURANT_CLOSED.for_good', null, jsonb_build_object('restaurant', old.slug)
        );
    elsif new.status <> old.status
        and (new.status = 'DRAFT' or (old.status, new.status) = ('DRAFT', 'DISABLED')) then
        perform platform.refuse(409, 'INVALID_TRANSITION.status', null, jsonb_build_object(
            'from', platform.say('RESTAURANT_STATUS.' || lower(old.status)),
            'to', coalesce(platform.say('RESTAURANT_STATUS.' || lower(new.status)), new.status)
        ));
    elsif new.status = 'CLOSED' and old.status <> 'CLOSED' then
        if new.close_reason is null then
            perform platform.invalid('reason', 'REQUIRED.closing_reason');
        end if;
        new.closed_at := now();
    end if;
    return new;
end;
$$;

comment on function restaurant.guard_lifecycle is
'Allows DRAFT to ACTIVE, ACTIVE to DISABLED and back, and any of them to CLOSED.';

create trigger guard_lifecycle before update on restaurant.restaurant
for each row execute function restaurant.guard_lifecycle();
