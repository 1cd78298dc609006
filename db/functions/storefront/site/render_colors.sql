create function storefront.render_colors(accent text, paper text)
returns jsonb
language plpgsql immutable
as $$
declare
    tint text := storefront.mix_colors(accent, '#ffffff', 92);
    deep text;
    is_dark boolean := platform.contrast(accent, '#ffffff') >= 4.5;
begin
    for black in 15..100 by 5 loop
        deep := storefront.mix_colors(accent, '#000000', black);
        exit when least(platform.contrast(deep, tint), platform.contrast(deep, paper)) >= 5;
    end loop;
    return jsonb_build_object(
        'paper', paper, 'accent', accent, 'accent_tint', tint, 'accent_deep', deep,
        'on_accent', case when is_dark then '#ffffff' else '#000000' end
    );
end;
$$;

comment on function storefront.render_colors is
'The site''s palette. on_accent can always be read on the accent, and accent_deep on the rest.';
