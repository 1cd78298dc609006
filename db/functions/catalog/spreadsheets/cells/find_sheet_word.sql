create function catalog.find_sheet_word(typed text, vocabulary text, words jsonb)
returns jsonb
language sql immutable
return coalesce(
    words -> (vocabulary || '=' || catalog.tidy_cell(typed)),
    words -> (vocabulary || '~' || catalog.fold_text(typed))
);

comment on function catalog.find_sheet_word is 'All that a typed word may mean, or null.';
