create function catalog.is_typo(typed text, meant text)
returns boolean
language sql immutable
return case
    when abs(length(typed) - length(meant)) > 2 then false
    -- Short words are close to many others, so they keep their first letter.
    when length(typed) < 6 and left(typed, 1) <> left(meant, 1) then false
    when catalog.allowed_slips(typed) = 0 then false
    -- Two letters swapped are one slip.
    when length(typed) = length(meant) and translate(typed, meant, '') || translate(meant, typed, '') = ''
        then extensions.levenshtein(typed, meant) <= 2
    else extensions.levenshtein(typed, meant) <= catalog.allowed_slips(typed)
end;

comment on function catalog.is_typo is 'Whether one word is likely to be the other, mistyped.';

grant usage on schema extensions to vitrina_admin;
grant execute on function extensions.levenshtein(text, text) to vitrina_admin;
grant execute on function catalog.is_typo to vitrina_admin;
