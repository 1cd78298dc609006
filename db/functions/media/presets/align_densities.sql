create function media.align_densities(base media.preset)
returns void
language sql
as $$
    -- Its minimum stays the same share of its size.
    update media.preset p
    set (width, height, fit, min_width, min_height) = (
        select size.width, size.height, base.fit,
            least(greatest(round(size.width * p.min_width / p.width), base.min_width), 4096),
            least(greatest(round(size.height * p.min_height / p.height), base.min_height), 4096)
        from least(substring(p.name from '@(.)x')::numeric, 4096.0 / greatest(base.width, base.height)) scale,
            lateral (select round(base.width * scale), round(base.height * scale)) size (width, height)
    )
    where starts_with(p.name, base.name || '@');
$$;

comment on function media.align_densities is
'Makes NAME@2x and NAME@3x that many times NAME, as far as the limit of size allows.';

grant execute on function media.align_densities to vitrina_admin;
