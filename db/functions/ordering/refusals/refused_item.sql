create type ordering.refused_item as (
    imported_dish_id bigint,
    dish_id uuid,
    size_id uuid,
    modifier_id uuid,
    is_listed boolean,
    is_named_by_id boolean
);

comment on type ordering.refused_item is
'A dish of an order, or a modifier on it, that a refusal is about. It is listed while it is OK in the menu.';
