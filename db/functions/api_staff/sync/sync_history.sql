create function sync_history(hours integer default 24, restaurant_id bigint default null)
returns setof iiko_import.sync_period
language plpgsql stable
as $$
declare
    step interval := case
        when hours <= 4 then interval '5 minutes' when hours <= 48 then '1 hour' else '6 hours'
    end;
    latest timestamptz := date_bin(step, now(), '2000-01-01Z');
    earliest timestamptz;
begin
    perform platform.require('restaurant.read');
    perform platform.visible('restaurant.restaurant', restaurant_id) where restaurant_id is not null;
    if hours between 1 and 168 is not true then
        perform platform.invalid('hours', 'INVALID_VALUE.hours_of_history');
    end if;
    earliest := date_bin(step, latest + step - make_interval(hours => hours), latest);

    return query
    select p.at, p.at + step,
        coalesce(sum(c.runs) filter (where c.outcome = 'UNCHANGED'), 0)::bigint,
        coalesce(sum(c.runs) filter (where c.outcome = 'APPLIED'), 0)::bigint,
        coalesce(sum(c.runs) filter (where c.outcome = 'WITH_ISSUES'), 0)::bigint,
        coalesce(sum(c.runs) filter (where c.outcome = 'FAILED'), 0)::bigint
    from generate_series(earliest, latest, step) p (at)
    left join (
        select date_bin(step, i.started_at, latest) as at,
            iiko_import.import_outcome(i.status, i.statistics) as outcome, count(*) as runs
        from iiko_import.import_run i
        where i.started_at >= earliest and i.restaurant_id = any(array(
            select r.id from restaurant.restaurant r where r.id = coalesce(sync_history.restaurant_id, r.id)
        ))
        group by 1, 2
    ) c on c.at = p.at
    group by p.at order by p.at;
end;
$$;

comment on function sync_history is
'Counts the menu imports of the last hours, of one restaurant or all, in periods up to the present one.';

grant execute on function sync_history to vitrina_staff;
