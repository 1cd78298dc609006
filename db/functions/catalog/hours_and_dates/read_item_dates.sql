create function catalog.read_item_dates(item_id bigint, fields jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    columns jsonb := '{}'::jsonb;
    field text;
    bound record;
    item catalog.grid_item := (select i from catalog.grid_item i where i.id = item_id);
begin
    foreach field in array '{starts_at,ends_at}'::text[] loop
        continue when not fields ? field;
        bound := catalog.read_date(field, fields ->> field);
        columns := columns || jsonb_build_object(field, bound.moment, 'local_' || field, bound.local_time);
    end loop;
    item := jsonb_populate_record(item, columns);
    -- A moment and a local time are out of order only if they are so in every time zone.
    if item.local_starts_at >= item.local_ends_at
        or coalesce(item.starts_at, item.local_starts_at at time zone interval '14:00')
            >= coalesce(item.ends_at, item.local_ends_at at time zone interval '-12:00') then
        perform platform.invalid('ends_at', 'INVALID_VALUE.end_before_start');
    end if;
    return columns;
end;
$$;

comment on function catalog.read_item_dates is
'The columns that hold those dates of a grid item that are given.';

grant execute on function catalog.read_item_dates to vitrina_admin;
