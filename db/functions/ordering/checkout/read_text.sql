create function ordering.read_text(field text, typed text, is_required boolean, max_length integer)
returns text
language plpgsql stable
as $$
declare
    clean text := customer.tidy_text(typed);
begin
    if clean is null and is_required then
        perform platform.invalid(field, 'REQUIRED.text');
    elsif length(clean) > max_length then
        perform platform.invalid(field, 'TOO_LONG.text', jsonb_build_object('limit', max_length));
    end if;
    return clean;
end;
$$;

comment on function ordering.read_text is 'What a guest typed, as one line that a till can print.';
