create function iiko_import.apply_menu(import_run_id bigint, is_accepted boolean default false)
returns void
language plpgsql
as $$
declare
    run iiko_import.import_run := iiko_import.lock_import(import_run_id);
    dishes iiko_import.checked_dish[];
    links iiko_import.checked_link[];
    modifiers iiko_import.checked_modifier[];
    counts jsonb;
begin
    if run.id is null then
        return;
    end if;

    perform iiko_import.record_menu_revision(run);
    dishes := iiko_import.check_dishes(run);
    if iiko_import.refuse_wrong_menu(run, dishes) then
        return;
    elsif not is_accepted then
        if iiko_import.hold_if_shrunk(run, dishes) then
            return;
        end if;
    end if;
    links := iiko_import.check_links(run, dishes);
    modifiers := iiko_import.check_modifiers(links);

    counts := iiko_import.count_contents(run, dishes, links);
    counts := counts || jsonb_build_object('dishes', iiko_import.merge_dishes(run, dishes, links));
    counts := counts || jsonb_build_object('modifiers', iiko_import.merge_modifiers(run, modifiers));
    counts := counts || jsonb_build_object('links', iiko_import.merge_occurrences(run, dishes, links));
    perform iiko_import.link_successors(run.restaurant_id), iiko_import.lift_changed_refusals(run);
    perform iiko_import.report_bad_rows(run, dishes, modifiers, links);
    if counts @? '$.*.missing ? (@ > 0)' then
        perform iiko_import.report_missing_rows(run);
    end if;

    update iiko_import.menu_state m
    set applied_hash = run.reply_hash, applied_at = now(), applied_run_id = run.id,
        dish_order = array(select d.dish_id from unnest(dishes) d where d.is_chosen)
    where m.restaurant_id = run.restaurant_id;
    perform iiko_import.complete_import(run, counts);
end;
$$;

comment on function iiko_import.apply_menu is
'Applies a staged reply to one restaurant: good rows are merged, bad ones become issues.';
