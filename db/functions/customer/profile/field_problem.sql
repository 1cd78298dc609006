create function customer.field_problem(field text, typed text, day date)
returns text
language sql stable
return case
    when typed is null then null
    when field = 'name' and length(typed) > 200 then 'A name has at most 200 characters.'
    when field = 'email' and not platform.is_email(typed) then 'That is not an e-mail address.'
    when field in ('birthday', 'registered') and day is null then 'That is not a date, such as 31.12.1990.'
    when field in ('birthday', 'registered') and day not between '1900-01-01' and current_date + 1
        then 'The date is not between 1900 and today.'
end;

comment on function customer.field_problem is
'What is wrong with a field of a profile, typed or imported. "day" is the value read as a date.';
