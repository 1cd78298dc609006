create function media.cut_for_preset(file media.file, preset media.preset, crop media.crop)
returns table (
    x integer, y integer, box_width integer, box_height integer,
    width integer, height integer, is_enough boolean
)
language sql immutable
as $$
    with region as (
        select coalesce(crop.x, 0) as x, coalesce(crop.y, 0) as y,
            coalesce(crop.width, file.width) as w, coalesce(crop.height, file.height) as h,
            case when crop.x is null then file.focal_x else 0.5 end as focal_x,
            case when crop.x is null then file.focal_y else 0.5 end as focal_y
    ),
    -- "cover" takes the largest box of the preset's shape; "contain" takes all.
    box as (
        select r.*,
            case when preset.fit = 'contain' then r.w
                else greatest(least(r.w, round(r.h::numeric * preset.width / preset.height)), 1) end as bw,
            case when preset.fit = 'contain' then r.h
                else greatest(least(r.h, round(r.w::numeric * preset.height / preset.width)), 1) end as bh
        from region r
    )
    select (b.x + least(greatest(round(b.w * b.focal_x - b.bw / 2.0), 0), b.w - b.bw))::integer,
        (b.y + least(greatest(round(b.h * b.focal_y - b.bh / 2.0), 0), b.h - b.bh))::integer,
        b.bw::integer, b.bh::integer,
        (case when is_full then preset.width else greatest(round(b.bw * scale), 1) end)::integer,
        (case when is_full then preset.height else greatest(round(b.bh * scale), 1) end)::integer,
        case when preset.fit = 'contain' then b.bw >= preset.min_width or b.bh >= preset.min_height
            else b.bw >= preset.min_width and b.bh >= preset.min_height end
    from box b, lateral (
        select least(preset.width::numeric / b.bw, preset.height::numeric / b.bh, 1),
            preset.fit = 'cover' and b.bw >= preset.width and b.bh >= preset.height
    ) fitted (scale, is_full);
$$;

comment on function media.cut_for_preset is
'The box that a preset takes from a picture, around its focal point, and the size it becomes: never larger.';

grant execute on function media.cut_for_preset to vitrina_admin;
