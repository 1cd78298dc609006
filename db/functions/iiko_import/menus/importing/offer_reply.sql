create function iiko_import.offer_reply(import_run_id bigint, hash bytea, size bigint)
returns boolean
language plpgsql
as $$
declare
    run iiko_import.import_run := iiko_import.lock_import(import_run_id);
    held iiko_import.import_run;
begin
    if run.id is null then
        return false;
    end if;
    update iiko_import.import_run r
    set reply_hash = hash, statistics = jsonb_build_object('payload_bytes', size)
    where r.id = run.id;

    if exists (
        select from iiko_import.menu_state m join restaurant.restaurant r on r.id = m.restaurant_id
        where m.restaurant_id = run.restaurant_id and m.applied_hash = hash
            and not iiko_import.is_full_import_due(m.applied_at, r.timezone)
    ) then
        perform iiko_import.complete_import(run, '{"unchanged": true}');
        return false;
    end if;

    select r.* into held
    from iiko_import.held_reply h join iiko_import.import_run r on r.id = h.import_run_id
    where h.restaurant_id = run.restaurant_id and h.reply_hash = hash;
    if found then
        update iiko_import.menu_state m set asked_at = run.asked_at
        where m.restaurant_id = run.restaurant_id;
        perform iiko_import.fail_import(run.id, held.error_code, held.error);
    end if;
    return held.id is null;
end;
$$;

comment on function iiko_import.offer_reply is
'Whether a reply has to be parsed. One that was last applied, or is held, ends its run here.';
