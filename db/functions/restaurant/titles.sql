create function restaurant.titles()
returns jsonb
language sql stable
as $$
    with counted as (
        -- A closed restaurant does not lengthen the title of the one that took its place.
        select r.id, r.name, r.address, r.slug,
            count(*) over (partition by n.name order by r.status = 'CLOSED') as namesakes,
            count(*) over (partition by n.name, lower(r.address) order by r.status = 'CLOSED') as neighbours
        from restaurant.restaurant r, lower(r.name) n (name)
    )
    select jsonb_object_agg(c.id, case
        when c.namesakes = 1 then c.name
        else format('%s (%s)', c.name, coalesce(case when c.neighbours = 1 then c.address end, c.slug))
    end)
    from counted c;
$$;

comment on function restaurant.titles is
'What to call each restaurant, by id: its name, with its address or slug if the reader sees a namesake.
Write "(select restaurant.titles())", so that a query makes them once and not for each row.';

grant execute on function restaurant.titles to vitrina_staff;
