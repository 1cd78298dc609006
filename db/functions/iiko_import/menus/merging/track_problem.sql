create function iiko_import.track_problem()
returns trigger
language plpgsql
as $$
begin
    new.state := case
        when new.problem_code is null then 'OK'::iiko_import.entity_state
        when new.problem_code = 'MISSING' then 'MISSING'
        else 'INVALID'
    end;
    if new.state = 'OK' then
        new.problem_since := null;
        new.null_price_since := null;
    else
        new.problem_since := coalesce(old.problem_since, now());
        new.null_price_since := coalesce(
            old.null_price_since, case when new.problem_code = 'NULL_PRICE' then now() end
        );
    end if;
    new.last_seen_run_id := case when new.state = 'MISSING' then (
        select m.last_run_id
        from iiko_import.menu_state m
        where m.restaurant_id = (
            select r.restaurant_id from iiko_import.import_run r
            where r.id = new.last_updated_by_run_id
        )
    ) end;
    return new;
end;
$$;

comment on function iiko_import.track_problem is
'Derives a row''s state, and how long it has lasted, from the problem that an import found.';

create trigger track_problem before update on iiko_import.imported_dish
for each row when (old.problem_code is distinct from new.problem_code)
execute function iiko_import.track_problem();

create trigger track_problem before update on iiko_import.imported_modifier
for each row when (old.problem_code is distinct from new.problem_code)
execute function iiko_import.track_problem();

create trigger track_problem before update on iiko_import.imported_dish_modifier
for each row when (old.problem_code is distinct from new.problem_code)
execute function iiko_import.track_problem();
