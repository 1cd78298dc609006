create function iiko_import.forget_rejection()
returns trigger
language plpgsql
as $$
begin
    -- A row that was rejected while still OK keeps the mark for the import that explains it.
    if new.problem_code is null or old.state = 'OK' and old.rejected_at < now() - interval '1 hour' then
        new.rejected_at := null;
    end if;
    return new;
end;
$$;

comment on function iiko_import.forget_rejection is
'Puts a rejected row back on sale once iiko has it again.';

create trigger forget_rejection before update on iiko_import.imported_dish
for each row when (old.rejected_at is not null and old.problem_code is distinct from new.problem_code)
execute function iiko_import.forget_rejection();

create trigger forget_rejection before update on iiko_import.imported_dish_modifier
for each row when (old.rejected_at is not null and old.problem_code is distinct from new.problem_code)
execute function iiko_import.forget_rejection();
