create function catalog.undo_rebind(rebinding_id bigint)
returns bigint[]
language plpgsql
as $$
declare
    done catalog.rebinding;
    loser_ids bigint[];
begin
    perform catalog.begin_edit(), platform.set_reversible(false);
    update catalog.rebinding r set undone_at = now()
    where r.id = rebinding_id and r.undone_at is null and not exists (
        select from catalog.rebinding later
        where later.id > r.id and later.undone_at is null
            and (later.variant_id = r.variant_id or later.option_id = r.option_id)
    )
    returning r.* into done;
    if not found then
        perform platform.refuse(409, 'CANNOT_UNDO.undone_or_overtaken');
    end if;

    -- Or a certain successor would stand in again at once.
    insert into catalog.declined_successor (variant_id, option_id, iiko_item_id, iiko_size_id)
    values (done.variant_id, done.option_id, done.to_item_id, done.to_size_id)
    on conflict do nothing;
    loser_ids := case when done.variant_id is null
        then catalog.undo_option_rebind(done) else catalog.undo_variant_rebind(done)
    end;

    update catalog.item_triage t set status = 'NEW'
    where t.iiko_item_id = done.to_item_id and t.iiko_size_id is not distinct from done.to_size_id
        and t.status = 'IGNORED' and t.decided_at = now();
    perform catalog.excuse_blockers();
    perform platform.set_reversible(true);
    return loser_ids;
end;
$$;

comment on function catalog.undo_rebind is
'Takes back the latest rebind of a variant or option, and gives the restaurants left without it.';

grant execute on function catalog.undo_rebind to vitrina_admin;
