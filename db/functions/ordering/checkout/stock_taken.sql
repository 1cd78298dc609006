create function ordering.stock_taken(
    line_quantity numeric, is_half boolean,
    option_quantity numeric default 1, is_per_line boolean default false
)
returns numeric
language sql immutable
return option_quantity * case
    when is_per_line then 1
    when is_half then line_quantity * 0.5
    else line_quantity
end;

comment on function ordering.stock_taken is
'How much of a stop list''s balance a line takes for its dish, or for one of its options.';
