create function catalog.on_menu_imported(event jsonb)
returns void
language plpgsql
as $$
declare
    imported_id bigint := (event ->> 'restaurant_id')::bigint;
begin
    perform catalog.refresh_oddities(imported_id) where event -> 'is_changed' = 'true';
    perform catalog.lock_incidents();
    if event -> 'is_changed' = 'true' then
        perform catalog.register_for_triage(imported_id), catalog.refresh_bindings(imported_id);
    end if;
    perform catalog.review_incidents(imported_id)
    where event -> 'is_changed' = 'true'
        or exists (select from catalog.pending_review r where r.restaurant_id = imported_id);
end;
$$;

comment on function catalog.on_menu_imported is
'Follows an import. Even an unchanged one can end a grace window.';
