create function restaurant.read_time_zone(typed text)
returns text
language plpgsql stable
as $$
declare
    -- PostgreSQL itself would take "UTC+3" for three hours behind.
    utc_offset text := substring(
        replace(lower(typed), ' ', '') from '^(?:utc|gmt)?([-+](?:0?\d|1[0-4])(?::[0-5]\d)?)$'
    );
    zone text := case
        when typed ~ '^<[-+](0\d|1[0-4])([0-5]\d)>[-+]\1:\2$' then typed
        when utc_offset is not null
            then restaurant.zone_name((utc_offset || case when utc_offset !~ ':' then ':00' else '' end)::interval)
        else (select min(z.name) from pg_timezone_names z where lower(z.name) = lower(typed))
    end;
begin
    if zone is null then
        perform platform.invalid('timezone', 'INVALID_VALUE.time_zone');
    end if;
    return zone;
end;
$$;

comment on function restaurant.read_time_zone is 'The time zone that a person means by a name or offset.';

grant execute on function restaurant.read_time_zone to vitrina_staff;
