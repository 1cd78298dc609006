create type restaurant.restaurant_fields as (
    name platform.label,
    slug platform.label,
    city platform.label,
    address platform.prose,
    phone platform.label,
    latitude numeric (9, 6),
    longitude numeric (9, 6),
    timezone platform.label
);
create domain restaurant.restaurant_fields_json as jsonb;

comment on type restaurant.restaurant_fields is 'The time zone is a name or an offset such as +03:00.';
