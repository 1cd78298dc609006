create function catalog.rebind_option(rebound_id bigint, old_modifier uuid, new_modifier uuid)
returns bigint
language plpgsql
as $$
declare
    earlier jsonb;
    rebinding_id bigint;
begin
    perform catalog.begin_edit(), platform.set_reversible(false);
    select jsonb_object_agg(b.modifier_id, b.replaced_by) into earlier
    from catalog.option_iiko_binding b where b.option_id = rebound_id;
    update catalog.option_iiko_binding b set replaced_by = new_modifier
    where (b.option_id, b.modifier_id) = (rebound_id, old_modifier) and b.modifier_id <> new_modifier;
    if not found then
        perform platform.invalid('old_modifier_id', 'NOT_FOUND.other_modifier');
    end if;

    insert into catalog.rebinding (option_id, from_item_id, to_item_id, was_alias, earlier_binding, author)
    values (rebound_id, old_modifier, new_modifier, earlier ? new_modifier::text, earlier,
        catalog.current_author())
    returning id into rebinding_id;
    perform catalog.bind_modifier(rebound_id, new_modifier, 'modifier_id');
    update catalog.option_iiko_binding b set replaced_by = null
    where b.modifier_id = new_modifier and b.replaced_by is not null;

    perform catalog.clear_rebound_incidents(
        array(select i.id from catalog.binding_incident i
            where (i.option_id, i.iiko_item_id) = (rebound_id, old_modifier)),
        array(select m.restaurant_id from iiko_import.modifier m
            where m.modifier_id = new_modifier and m.state = 'OK')
    );
    perform platform.set_reversible(true);
    return rebinding_id;
end;
$$;

comment on function catalog.rebind_option is 'The same for one of an option''s modifiers.';

grant execute on function catalog.rebind_option to vitrina_admin;
