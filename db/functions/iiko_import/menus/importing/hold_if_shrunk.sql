create function iiko_import.hold_if_shrunk(
    run iiko_import.import_run, dishes iiko_import.checked_dish[]
)
returns boolean
language plpgsql
as $$
declare
    live bigint;
    lost iiko_import.imported_dish[];
begin
    select count(*), array_agg(v.dish) filter (where v.problem = 'MISSING') into live, lost
    from iiko_import.dish_verdicts(run, dishes) v where (v.dish).state <> 'MISSING';
    if coalesce(cardinality(lost), 0) * 100
        <= live * platform.setting_value('shrink_limit_percent')::integer then
        return false;
    end if;

    insert into iiko_import.import_issue (import_run_id, entity_type, dish_id, size_id, code, message)
    select run.id, 'DISH', d.dish_id, d.size_id, 'WOULD_GO_MISSING',
        iiko_import.issue_message('Dish', d.source_name, 'WOULD_GO_MISSING')
    from unnest(lost) d;

    delete from iiko_import.held_reply h where h.restaurant_id = run.restaurant_id;
    insert into iiko_import.held_reply (restaurant_id, import_run_id, reply_hash, staged_rows)
    select run.restaurant_id, run.id, run.reply_hash, coalesce(jsonb_agg(s), '[]')
    from iiko_import.staged_row s where s.sync_run_id = run.sync_run_id;
    update iiko_import.menu_state m set asked_at = run.asked_at
    where m.restaurant_id = run.restaurant_id;

    perform iiko_import.fail_import(run.id, 'SUSPICIOUS_SHRINK', platform.sentence(
        'SUSPICIOUS_SHRINK.held', jsonb_build_object(
            'lost', cardinality(lost), 'live', live,
            'slug', (select r.slug from restaurant.restaurant r where r.id = run.restaurant_id)
        )
    ));
    perform platform.publish('import_held', jsonb_build_object('restaurant_id', run.restaurant_id));
    return true;
end;
$$;

comment on function iiko_import.hold_if_shrunk is
'Keeps a reply that would take too many dishes away for a person to judge, and says so.';
