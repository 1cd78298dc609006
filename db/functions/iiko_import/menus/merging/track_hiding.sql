create function iiko_import.track_hiding()
returns trigger
language plpgsql
as $$
begin
    if new.is_hidden and old.is_hidden is not true then
        new.hidden_since := now();
        new.hidden_by_run_id := new.last_updated_by_run_id;
    end if;
    return new;
end;
$$;

comment on function iiko_import.track_hiding is 'Keeps when iiko last hid a dish, and which run saw it.';

create trigger track_hiding before insert or update on iiko_import.imported_dish
for each row when (new.is_hidden) execute function iiko_import.track_hiding();
