create function launch.on_menu_imported(event jsonb)
returns void
language sql
as $$
    select launch.request_rehearsal('30 seconds') where event -> 'is_changed' = 'true';
$$;

comment on function launch.on_menu_imported is
'iiko may have broken a launch. Many restaurants change together, so this waits for them.';
