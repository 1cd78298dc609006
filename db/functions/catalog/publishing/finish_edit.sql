create function catalog.finish_edit()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
declare
    before jsonb;
    is_excused boolean;
    known_run_ids bigint[];
begin
    delete from catalog.open_edit e returning e.blockers, e.is_excused, e.applied_run_ids
    into before, is_excused, known_run_ids;
    if before is not null and not is_excused then
        perform catalog.refuse_blockers('WOULD_BLOCK.published_product', jsonb_agg(b))
        from jsonb_array_elements(catalog.published_blockers()) b
        where not before @> jsonb_build_array(b - 'message')
            -- Imports don't wait for edits, so one may have changed the dish in the meantime.
            and not exists (
                select from catalog.variant_source s
                join iiko_import.dish d on d.dish_id = s.dish_id and d.size_id is not distinct from s.size_id
                join iiko_import.applied_import a
                    on (a.restaurant_id, a.run_id) = (d.restaurant_id, d.last_updated_by_run_id)
                where s.variant_id = (b ->> 'variant_id')::bigint
                    and array_position(known_run_ids, a.run_id) is null
            );
    end if;

    perform catalog.record_revisions();
    perform platform.publish('catalog_changed', delay => case
        when before is not null then platform.setting_value('edit_debounce')::interval
    end);
    return null;
end;
$$;

comment on function catalog.finish_edit is
'At commit: refuses an edit that added a blocker, keeps history, and publishes catalog_changed.';

create constraint trigger finish_edit after insert on catalog.open_edit
deferrable initially deferred
for each row execute function catalog.finish_edit();
