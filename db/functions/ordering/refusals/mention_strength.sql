create function ordering.mention_strength(words text, iiko_id uuid, name text)
returns integer
language sql immutable
return case
    when strpos(lower(words), iiko_id::text) > 0 then 3
    when strpos(translate(words, '''«»“”', '"""""'), translate('"' || name || '"', '''«»“”', '"""""')) > 0
        then 2
    when
        strpos(words, name) > 0
        and strpos(' ' || catalog.fold_text(words) || ' ', ' ' || catalog.fold_text(name) || ' ') > 0 then 1
    else 0
end;

comment on function ordering.mention_strength is
'How surely iiko''s words mean an item: 3 by its id, 2 by its name in quotes, 1 by its bare name, or 0.';
