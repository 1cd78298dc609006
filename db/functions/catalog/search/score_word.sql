create function catalog.score_word(typed text, typed_stem text, word text, stem text, is_in_title boolean)
returns numeric
language sql immutable
return case when is_in_title then 4 else 2 end * case
    when typed_stem is null or stem is null then null
    when stem = typed_stem then 1.0
    -- A short stem begins too many words: кола is not колбаса.
    when starts_with(stem, typed_stem) and length(typed_stem) > 3 then 0.7
    when starts_with(word, typed) and typed !~ '\d' and (length(typed) > 2 or is_in_title) then 0.7
    when catalog.is_typo(typed, word) or length(typed_stem) > 4 and catalog.is_typo(typed_stem, stem) then 0.2
end;

comment on function catalog.score_word is
'How well a word of a text answers a word of a query. Below 1 it took a typo; null is no match.';

grant execute on function catalog.score_word to vitrina_admin;
