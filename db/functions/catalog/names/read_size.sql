create function catalog.read_size(label text, out axis text, out amount numeric, out mark text)
language sql immutable
as $$
    select s.axis, s.amount, coalesce(s.axis || s.amount, catalog.fold_text(read_size.label), '')
    from (select) one
    -- With other words, as in "Тонкое 30 см", the figure is not all that tells the size.
    left join catalog.split_size('dish ' || read_size.label) s on s.base = 'dish';
$$;

comment on function catalog.read_size is
'A size as a measure, and a mark that is equal whether iiko names the size or the dish''s name has it.';

grant execute on function catalog.read_size to vitrina_admin;
