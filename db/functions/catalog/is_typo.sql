create function catalog.is_typo(typed text, meant text)
returns boolean
language sql immutable
return case
    when length(typed) < 4 or abs(length(typed) - length(meant)) > 2 or typed ~ '\d' then false
    when length(typed) > 7 then extensions.levenshtein(typed, meant) <= 2
    -- Short words are close to many others, so they get one slip, or two letters swapped.
    when length(typed) < 6 and left(typed, 1) <> left(meant, 1) then false
    else extensions.levenshtein(typed, meant) <= 1 + (
        length(typed) = length(meant) and translate(typed, meant, '') || translate(meant, typed, '') = ''
    )::integer
end;

comment on function catalog.is_typo is 'Whether one word is likely to be the other, mistyped.';

grant usage on schema extensions to vitrina_admin;
grant execute on function extensions.levenshtein(text, text) to vitrina_admin;
