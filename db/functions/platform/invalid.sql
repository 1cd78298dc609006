create function platform.invalid(field text, code text, explanation text)
returns void
language plpgsql stable
as $$
begin
    raise sqlstate 'PT422' using message = concat_ws(' ', code, field), detail = explanation;
end;
$$;

comment on function platform.invalid is 'Refuses one field of a request, with 422.';

grant execute on function platform.invalid to vitrina_staff;
