create function catalog.ingredients_of(description text)
returns text
language sql immutable
return coalesce(catalog.fold_text((catalog.split_description(description)).composition), '');

comment on function catalog.ingredients_of is
'What a description says in substance: without its nutrition tail, case, spacing and punctuation.';

grant execute on function catalog.ingredients_of to vitrina_admin;
