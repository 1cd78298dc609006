create function iiko_import.week_minutes(days integer[], from_minute integer, to_minute integer)
returns int4multirange
language sql immutable
as $$
    select coalesce(range_agg(int4range(start + from_minute, start + to_minute) * int4range(0, 10080)), '{}')
    -- Sunday's hours may run into Monday.
    from unnest(days) day_number, unnest(array[day_number - 1, day_number - 8]) day_index,
        lateral (select day_index * 1440) d (start);
$$;

comment on function iiko_import.week_minutes is
'The minutes of a week that are within these hours, which begin on these days. Monday is 1.';
