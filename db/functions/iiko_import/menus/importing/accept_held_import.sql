create function iiko_import.accept_held_import(held_run_id bigint)
returns bigint
language plpgsql security definer
set search_path = ''
as $$
declare
    target restaurant.restaurant := (
        select r from restaurant.restaurant r
        join iiko_import.import_run i on i.restaurant_id = r.id where i.id = held_run_id
    );
    held iiko_import.held_reply;
    newest timestamptz;
    run iiko_import.import_run;
begin
    perform iiko_import.lock_schedule(target.iiko_connection_id);
    select m.asked_at into newest from iiko_import.menu_state m
    where m.restaurant_id = target.id for no key update;
    select * into held from iiko_import.held_reply h where h.import_run_id = held_run_id;
    if not found then
        perform iiko_import.refuse_unheld_import(held_run_id);
    end if;

    run := iiko_import.begin_local_import(target, 'ACCEPT');
    update iiko_import.import_run r set asked_at = newest, reply_hash = held.reply_hash
    where r.id = run.id;
    insert into iiko_import.staged_row (sync_run_id, kind, number, data)
    select run.sync_run_id, s.kind, s.number, s.data
    from jsonb_populate_recordset(null::iiko_import.staged_row, held.staged_rows) s;
    perform iiko_import.apply_menu(run.id, is_accepted => true);
    perform iiko_import.finish_job(run.sync_run_id);
    -- The runs since the hold began had the same reply, or one of them would be held instead.
    update iiko_import.import_run r set accepted_run_id = run.id
    where r.restaurant_id = target.id and r.id >= held_run_id and r.error_code = 'SUSPICIOUS_SHRINK';

    update iiko_import.sync_state s set error_code = null, error = null, last_success_at = newest
    where s.restaurant_id = target.id and s.error_code = 'SUSPICIOUS_SHRINK';
    return run.id;
end;
$$;

comment on function iiko_import.accept_held_import is
'Applies the held reply that a person has looked at, and returns the new run.';

grant execute on function iiko_import.accept_held_import to vitrina_staff;
