create function storefront.picture_html(image jsonb, preset text, alt text, is_urgent boolean)
returns text
language plpgsql immutable
as $$
declare
    base jsonb := image #> array['presets', preset];
    doubled jsonb := image #> array['presets', preset || '@2x'];
    -- As in the storefront's Picture.tsx, or a browser would fetch two sizes.
    sizes text := case
        when preset in ('card', 'tall') then '(min-width: 672px) min(25vw, 288px), 50vw'
        when preset in ('wide', 'detail') then '(min-width: 672px) min(50vw, 592px), 100vw'
        when preset = 'thumb' then '80px'
        else 'min(100vw, 1200px)'
    end;
    sources text := '';
    format text;
begin
    foreach format in array '{avif,webp}'::text[] loop
        sources := sources || storefront.html(
            '<source type="image/%s" sizes="%s" srcset="%s">', format, sizes, concat_ws(', ',
                (base ->> 'src') || '.' || format || ' ' || (base ->> 'width') || 'w',
                (doubled ->> 'src') || '.' || format || ' ' || (doubled ->> 'width') || 'w'
            )
        );
    end loop;
    return storefront.html('<picture data-preset="%s">', preset) || sources || storefront.html(
        '<img src="%s.jpg" width="%s" height="%s" alt="%s" loading="%s" fetchpriority="%s"></picture>',
        base ->> 'src', base ->> 'width', base ->> 'height', alt,
        case when is_urgent then 'eager' else 'lazy' end, case when is_urgent then 'high' else 'auto' end
    );
end;
$$;

comment on function storefront.picture_html is
'A picture in one of its presets, or null if it lacks that one.';
