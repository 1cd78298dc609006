create type iiko_import.checked_link as (
    modifier_set integer,
    size_id uuid,
    group_id uuid,
    group_name text,
    group_position integer,
    group_min numeric,
    group_max numeric,
    group_free numeric,
    modifier_id uuid,
    staged_number integer,
    name text,
    position integer,
    price numeric,
    min numeric,
    max numeric,
    by_default numeric,
    free numeric,
    is_hidden boolean,
    source_data jsonb,
    modifier_problem text,
    link_problem text
);

comment on type iiko_import.checked_link is
'A modifier in a group, with its effective limits, for all dishes of one modifier set and size.';
