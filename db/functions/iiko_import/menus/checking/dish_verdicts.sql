create function iiko_import.dish_verdicts(
    run iiko_import.import_run, dishes iiko_import.checked_dish[]
)
returns table (dish iiko_import.imported_dish, problem text, is_hidden boolean)
language sql stable
as $$
    select d,
        case
            when listed.dish_id is not null then listed.problem
            -- The dish is there, but its sizes cannot be told: not missing, then.
            else coalesce(unsized.problem, 'MISSING')
        end,
        listed.is_hidden is true
    from iiko_import.imported_dish d
    left join (select * from unnest(dishes) c where c.is_chosen and c.is_size_known) listed
        on (listed.dish_id, platform.uuid_key(listed.size_id))
            = (d.dish_id, platform.uuid_key(d.size_id))
    left join (
        select c.dish_id, min(c.problem) as problem
        from unnest(dishes) c where not c.is_size_known group by c.dish_id
    ) unsized on unsized.dish_id = d.dish_id
    where d.restaurant_id = run.restaurant_id;
$$;

comment on function iiko_import.dish_verdicts is 'What a reply says of each dish imported before.';
