create function platform.contrast(one text, other text)
returns numeric
language sql immutable
as $$
    select ((max(luminance) + 0.05) / (min(luminance) + 0.05))::numeric
    from (
        select sum(('{0.2126,0.7152,0.0722}'::float8[])[c.place] * case
            when c.value <= 10 then c.value / 255::float8 / 12.92
            else ((c.value / 255::float8 + 0.055) / 1.055) ^ 2.4
        end)
        from (values (1, one), (2, other)) given (side, color), platform.color_channels(given.color) c
        group by given.side
    ) colors (luminance);
$$;

comment on function platform.contrast is 'WCAG''s contrast of two colours, from 1 to 21. Text needs 4.5.';
