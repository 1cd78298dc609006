create function catalog.undo_option_rebind(done catalog.rebinding)
returns bigint[]
language plpgsql
as $$
begin
    if not exists (
        select from catalog.option_iiko_binding b
        where (b.option_id, b.modifier_id) = (done.option_id, done.from_item_id)
    ) then
        perform platform.refuse(409, 'CANNOT_UNDO.modifier_gone');
    end if;

    update catalog.option_iiko_binding b
    set replaced_by = (done.earlier_binding ->> b.modifier_id::text)::uuid
    where b.option_id = done.option_id and b.modifier_id in (done.from_item_id, done.to_item_id);
    delete from catalog.option_iiko_binding b
    where (b.option_id, b.modifier_id) = (done.option_id, done.to_item_id) and not done.was_alias;
    if not found then
        return '{}'::bigint[];
    end if;
    return catalog.restaurants_losing_option(done.option_id, array[done.to_item_id]);
end;
$$;

comment on function catalog.undo_option_rebind is
'Gives an option back its earlier modifier, and returns the restaurants left without it.';

grant execute on function catalog.undo_option_rebind to vitrina_admin;
