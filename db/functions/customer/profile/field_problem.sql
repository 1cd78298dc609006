create function customer.field_problem(field text, typed text, day date)
returns text
language sql stable
return case
    when typed is null then null
    when field = 'name' and length(typed) > 200 then 'INVALID_VALUE.name_too_long'
    when field = 'email' and not platform.is_email(typed) then 'INVALID_VALUE.email'
    when field in ('birthday', 'registered') and day is null then 'INVALID_VALUE.not_a_date'
    when field in ('birthday', 'registered') and day not between '1900-01-01' and current_date + 1
        then 'INVALID_VALUE.date_out_of_range'
end;

comment on function customer.field_problem is
'The reason to refuse a field of a profile, typed or imported. "day" is the value read as a date.';
