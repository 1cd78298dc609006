create function catalog.live_dish(wanted_dish uuid, wanted_size uuid)
returns setof iiko_import.dish
language sql stable
begin atomic
    select * from iiko_import.dish as d
    -- Outside a case, the size looks so selective that the planner fetches and sorts the whole chain.
    where
        d.dish_id = wanted_dish
        and case when d.size_id is not distinct from wanted_size then d.state <> 'MISSING' end
    order by d.restaurant_id
    limit 1;
end;

comment on function catalog.live_dish is 'A dish as the first restaurant that still has it does.';

grant execute on function catalog.live_dish to vitrina_admin;
