create function catalog.dish_identity(
    snapshot jsonb, out base text, out family text, out axis text, out amount numeric, out label text
)
language plpgsql immutable
as $$
declare
    in_category record := catalog.split_size(snapshot ->> 'category');
begin
    select * into base, axis, amount, label from catalog.split_size(snapshot ->> 'name');
    if snapshot ->> 'size_id' is not null then
        -- iiko has told its sizes apart itself.
        select snapshot ->> 'name', null::text, null::numeric, snapshot ->> 'size_name'
        into base, axis, amount, label;
    elsif axis is null then
        select in_category.axis, in_category.amount, in_category.label into axis, amount, label;
    end if;
    -- In the category "Пицца", "Пицца Ранчо" and "Ранчо" are one name.
    family := coalesce(catalog.fold(in_category.base), '');
    family := family || '|' || case when starts_with(catalog.fold(base), family || ' ')
        then substr(catalog.fold(base), length(family) + 2) else catalog.fold(base) end;
end;
$$;

comment on function catalog.dish_identity is
'What the sizes of one product share (their category and name, less any size), and this one''s size.';
