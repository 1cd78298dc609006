create function catalog.bind_modifier(owner_id bigint, bound_id uuid, field text)
returns void
language plpgsql
as $$
declare
    holder catalog.option;
begin
    select o.* into holder from catalog.option_iiko_binding b join catalog.option o on o.id = b.option_id
    where b.modifier_id = bound_id;
    if holder.id = owner_id then
        return;
    elsif holder.id is not null then
        perform platform.refuse(
            409, 'ALREADY_BOUND.modifier', field, jsonb_build_object('option', holder.name)
        );
    elsif not exists (select from catalog.live_modifier(bound_id)) then
        perform platform.invalid(field, 'NOT_IN_IIKO.modifier');
    end if;
    insert into catalog.option_iiko_binding (option_id, modifier_id) values (owner_id, bound_id);
end;
$$;

comment on function catalog.bind_modifier is
'Binds an option to a modifier that iiko has and no other holds.';

grant execute on function catalog.bind_modifier to vitrina_admin;
