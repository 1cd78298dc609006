create function catalog.read_hours(typed jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    time_pattern constant text := '^\s*(([01]?\d|2[0-3])([:.][0-5]\d){1,2}|24[:.]00)\s*$';
begin
    if typed is null then
        return null;
    elsif (case when jsonb_typeof(typed) = 'array' then jsonb_array_length(typed) between 1 and 50 and (
        select bool_and(coalesce(
            case when jsonb_typeof(period) = 'object' then period - '{days,from,to}'::text[] = '{}' end
            and period ->> 'from' ~ time_pattern and period ->> 'to' ~ time_pattern
            and coalesce(period ->> 'days', '[1]') ~ '^\[[1-7](, [1-7])*\]$', false
        )) from jsonb_array_elements(typed) period
    ) end) is not true then
        perform platform.invalid('hours', 'INVALID_VALUE.hours');
    end if;

    return (
        select jsonb_agg(jsonb_build_object(
            'days', coalesce((period ->> 'days')::jsonb, '[1, 2, 3, 4, 5, 6, 7]'),
            'from', left(replace(period ->> 'from', '.', ':')::time::text, 5),
            'to', left(replace(period ->> 'to', '.', ':')::time::text, 5)
        )) from jsonb_array_elements(typed) period
    );
end;
$$;

comment on function catalog.read_hours is 'Hours in their stored form. Days left out mean every day.';

grant execute on function catalog.read_hours to vitrina_admin;
