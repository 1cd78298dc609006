create function catalog.read_date(field text, typed text, out moment timestamptz, out local_time timestamp)
language plpgsql stable
as $$
declare
    day constant text := '^\d{4}-\d\d-\d\d';
    clock constant text := '[T ]\d\d?:\d\d(:\d\d(\.\d+)?)?';
begin
    typed := nullif(btrim(typed), '');
    if typed ~ (day || '$') then
        local_time := typed::date + (field = 'ends_at')::integer;
    elsif typed ~* (day || clock || '$') then
        local_time := typed::timestamp;
    elsif typed ~* (day || clock || ' ?(Z|[+-][\d:]+)$') or typed ~ '^-?infinity$' then
        moment := typed::timestamptz;
    elsif typed is not null then
        raise invalid_datetime_format;
    end if;
exception when data_exception then
    perform platform.invalid(field, 'INVALID_VALUE.not_a_day');
end;
$$;

comment on function catalog.read_date is
'Reads "starts_at" or "ends_at". Without an offset it is local, and an end without a time includes its day.';

grant execute on function catalog.read_date to vitrina_staff;
