create function catalog.refuse_new_blockers(reason text)
returns void
language plpgsql
as $$
declare
    edit catalog.open_edit := (select e from catalog.open_edit e);
begin
    if edit.blockers is null or edit.is_excused then
        return;
    end if;
    perform catalog.refuse_blockers(reason, jsonb_agg(b))
    from jsonb_array_elements(catalog.published_blockers(edit.compared_ids)) b
    where not exists (
            select from jsonb_array_elements(edit.blockers) old where old - 'message' = b - 'message'
        )
        -- Imports don't wait for edits, so one may have changed the dish in the meantime.
        and not exists (
            select from catalog.variant_source s
            join iiko_import.dish d on d.dish_id = s.dish_id and d.size_id is not distinct from s.size_id
            join iiko_import.applied_import a
                on (a.restaurant_id, a.run_id) = (d.restaurant_id, d.last_updated_by_run_id)
            where s.variant_id = (b ->> 'variant_id')::bigint
                and array_position(edit.applied_run_ids, a.run_id) is null
        );
end;
$$;

comment on function catalog.refuse_new_blockers is
'Refuses the open edit if it has given a published product a blocker.';
