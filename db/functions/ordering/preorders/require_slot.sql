create function ordering.require_slot(context pricing.context)
returns void
language plpgsql stable
as $$
declare
    -- An address that iiko's zones turn down is refused as such, and not for its time.
    is_full boolean := (
        select bool_or(s.is_full)
        from (select context.address union select null) a (address),
            ordering.find_slots(context.restaurant_id, context.service, a.address, now(), context.due_at) s
    );
begin
    if is_full then
        perform platform.refuse(409, 'SLOT_FULL.choose_another', 'due_at');
    elsif is_full is null then
        perform platform.invalid('due_at', 'SLOT_UNAVAILABLE.choose_another');
    end if;
end;
$$;

comment on function ordering.require_slot is 'Refuses a time that is not a slot with room in it.';
