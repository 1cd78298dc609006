create function platform.random_digits(how_many integer)
returns text
language sql
return lpad(
    mod(
        ('x' || encode(extensions.gen_random_bytes(7), 'hex'))::bit(56)::bigint,
        (10::numeric ^ how_many)::bigint
    )::text,
    how_many, '0'
);

comment on function platform.random_digits is 'Up to 15 digits that cannot be predicted.';
