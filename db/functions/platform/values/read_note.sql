create function platform.read_note(typed text)
returns text
language sql stable
as $$
    select platform.invalid('note', 'INVALID_VALUE.note_too_long')
    where length(typed) > 1000;
    select nullif(btrim(typed), '');
$$;

comment on function platform.read_note is 'An optional note, if it is of a sane length.';

grant execute on function platform.read_note to vitrina_admin;
