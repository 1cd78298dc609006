create function storefront.mix_colors(color text, added text, percent integer)
returns text
language sql immutable
as $$
    select '#' || string_agg(
        lpad(to_hex((c.value * (100 - percent) + a.value * percent) / 100), 2, '0'), '' order by place
    )
    from platform.color_channels(color) c join platform.color_channels(added) a using (place);
$$;

comment on function storefront.mix_colors is 'A colour with so many percent of another in it.';
