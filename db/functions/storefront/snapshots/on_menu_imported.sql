create function storefront.on_menu_imported(event jsonb)
returns void
language plpgsql
as $$
declare
    imported_id bigint := (event ->> 'restaurant_id')::bigint;
begin
    -- A rebuild under way may be about to store a list that is in grace.
    perform pg_advisory_xact_lock(hashtextextended('snapshot ' || imported_id, 0));
    if event -> 'is_changed' = 'true' or not exists (
        select from storefront.stored_prices p where p.restaurant_id = imported_id and not p.is_in_grace
    ) then
        perform storefront.rebuild(imported_id, with_prices => true);
    end if;
end;
$$;

comment on function storefront.on_menu_imported is 'Follows an import that may have changed the menu.';
