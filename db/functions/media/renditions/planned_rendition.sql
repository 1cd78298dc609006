create view media.planned_rendition with (security_invoker) as
select
    f.id as file_id,
    p.name as preset,
    c.x,
    c.y,
    c.box_width,
    c.box_height,
    c.width,
    c.height,
    left(encode(sha256(convert_to(
        concat_ws(' ', f.sha256, c.x, c.y, c.box_width, c.box_height, c.width, c.height), 'utf8'
    )), 'hex'), 24) as recipe
from media.file as f
cross join media.preset as p
left join media.crop as own on f.id = own.file_id and split_part(p.name, '@', 1) = own.slot -- noqa: ST11
cross join media.cut_for_preset(f, p, own) as c
where f.state in ('PROCESSING', 'READY') and c.is_enough;

comment on view media.planned_rendition is
'The renditions that each file should have: all that it is large enough for.';

grant select on media.planned_rendition to vitrina_admin;
