create function platform.invalid(field text, code text, explanation text)
returns void
language plpgsql stable
as $$
begin
    -- The caller may have made the name up, and PostgREST puts the message in its status line.
    raise sqlstate 'PT422' using detail = explanation,
        message = concat_ws(' ', code, regexp_replace(left(field, 100), '[[:cntrl:]]', '?', 'g'));
end;
$$;

comment on function platform.invalid is 'Refuses one field of a request, with 422.';

grant execute on function platform.invalid to vitrina_anon, vitrina_staff;
