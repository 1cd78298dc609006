create type iiko_import.checked_dish as (
    number integer,
    dish_id uuid,
    size_id uuid,
    is_size_known boolean,
    name text,
    sku text,
    description text,
    price numeric,
    is_hidden boolean,
    source_data jsonb,
    modifier_set integer,
    problem text,
    is_chosen boolean
);

comment on type iiko_import.checked_dish is
'One placement of a dish and size. Of the copies that share both ids, one is chosen.';
