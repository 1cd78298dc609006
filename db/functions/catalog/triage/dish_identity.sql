create function catalog.dish_identity(
    snapshot jsonb, out base text, out family text, out axis text, out amount numeric, out label text
)
language plpgsql immutable
as $$
declare
    in_category record := catalog.split_size(snapshot ->> 'category');
    heading text[] := catalog.stems(string_to_array(coalesce(catalog.fold_text(in_category.base), ''), ' '));
    words text[];
begin
    select * into base, axis, amount, label from catalog.split_size(snapshot ->> 'name');
    if snapshot ->> 'size_id' is not null then
        -- iiko has told its sizes apart itself.
        select snapshot ->> 'name', null::text, null::numeric, snapshot ->> 'size_name'
        into base, axis, amount, label;
    elsif axis is null then
        select in_category.axis, in_category.amount, in_category.label into axis, amount, label;
    end if;
    -- In the category "Пицца" or "Пиццы", "Пицца Ранчо" and "Ранчо" are one name.
    words := string_to_array(catalog.fold_text(base), ' ');
    if catalog.stems(words[:cardinality(heading)]) = heading then
        words := words[cardinality(heading) + 1:];
    end if;
    -- Stars and pictographs are not punctuation: they may be all that tells two dishes apart.
    family := array_to_string(heading, ' ') || '|' || array_to_string(words, ' ')
        || regexp_replace(base, '[^*\u2600-\u2bff\U0001f300-\U0001faff]', '', 'g');
end;
$$;

comment on function catalog.dish_identity is
'What the sizes of one product share (their category and name, less any size), and this one''s size.';

grant execute on function catalog.dish_identity to vitrina_admin;
