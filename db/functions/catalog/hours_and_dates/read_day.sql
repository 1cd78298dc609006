create function catalog.read_day(field text, typed text)
returns date
language plpgsql stable
as $$
begin
    if typed ~ '^\d{4}-\d\d?-\d\d?$' then
        return typed::date;
    elsif typed ~ '^\d\d?\.\d\d?\.\d{4}$' then
        return to_date(typed, 'DD.MM.YYYY');
    elsif typed is not null then
        raise invalid_datetime_format;
    end if;
    return null;
exception when data_exception then
    perform platform.invalid(field, 'INVALID_VALUE.not_a_date');
    return null;
end;
$$;

comment on function catalog.read_day is 'Reads a day that is typed as 2030-01-10 or as 10.01.2030.';

grant execute on function catalog.read_day to vitrina_admin;
