create function platform.color_channels(color text)
returns table (place integer, value integer)
language sql immutable
as $$
    select n, get_byte(decode(substr(color, 2), 'hex'), n - 1) from generate_series(1, 3) n;
$$;

comment on function platform.color_channels is 'The red, green and blue of #rrggbb, each from 0 to 255.';
