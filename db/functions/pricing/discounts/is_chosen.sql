create function pricing.is_chosen(variants int8multirange, variant_id bigint, second_id bigint)
returns boolean
language sql immutable
return (variants @> variant_id and variants @> second_id) is not false;

comment on function pricing.is_chosen is
'Whether a dish is among a promotion''s variants, or it names none. Of halves, both must be.';

create function pricing.has_chosen(variants int8multirange, variant_ids bigint[], halves int8multirange[])
returns boolean
language sql immutable
return variants is null or variants @> any(variant_ids) or variants @> any(halves);

comment on function pricing.has_chosen is 'Whether that is so of any of a bill''s whole dishes and halves.';
