create type iiko_import.checked_modifier as (
    modifier_id uuid,
    staged_number integer,
    name text,
    group_name text,
    price numeric,
    is_price_general boolean,
    size_prices jsonb,
    problem text
);

comment on type iiko_import.checked_modifier is
'A modifier across all its links. A price that is not general is only the least of its sizes''.';
