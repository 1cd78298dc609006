create function catalog.size_in_label(label text, out axis text, out amount numeric)
language sql immutable
as $$
    select s.axis, s.amount from catalog.split_size('dish ' || label) s;
$$;

comment on function catalog.size_in_label is
'The measure that a size''s name holds among other words: 24 on the size axis for "24 см (стандарт)".';

grant execute on function catalog.size_in_label to vitrina_admin;
