create function restaurant.zone_name(utc_offset interval)
returns text
language sql stable strict
return case
    when utc_offset = '0' then 'UTC'
    -- Both notations count hours west of Greenwich, so the sign turns.
    when extract(minute from utc_offset) = 0 and utc_offset >= '-12 hours'
        then 'Etc/GMT' || to_char(-extract(hour from utc_offset), 'FMS99')
    when utc_offset > '0' then to_char(utc_offset, '<+HH24MI>-HH24:MI')
    else to_char(-utc_offset, '<-HH24MI>+HH24:MI')
end;

comment on function restaurant.zone_name is 'The time zone that always has this offset.';

grant execute on function restaurant.zone_name to vitrina_staff;
