create function catalog.guard_category()
returns trigger
language plpgsql
as $$
begin
    new.hours := catalog.read_hours(new.hours);
    if new.parent_id = new.id or exists (
        select from catalog.category c
        where (c.id = new.parent_id and c.parent_id is not null)
            or (c.parent_id = new.id and new.parent_id is not null)
    ) then
        perform platform.invalid('parent_id', 'TOO_DEEP.categories');
    end if;
    return new;
end;
$$;

comment on function catalog.guard_category is 'Keeps the tree two levels deep, and its hours readable.';

create trigger guard_category before insert or update on catalog.category
for each row execute function catalog.guard_category();
