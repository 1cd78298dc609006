create function media.describe_too_small(file media.file, slots text[])
returns jsonb
language sql stable
as $$
    select coalesce(
        (
            select platform.sentence('IMAGE_TOO_SMALL.for_place', jsonb_build_object(
                'min_width', max(p.min_width), 'min_height', max(p.min_height),
                'width', file.width, 'height', file.height
            ))
            from media.preset p
            where p.name = any(slots) and not (select c.is_enough from media.cut_for_preset(file, p, null) c)
            having count(*) > 0
        ),
        -- A crop was large enough when it was set, but its preset may have changed since.
        (
            select platform.sentence('IMAGE_TOO_SMALL.crop_for_place', jsonb_build_object(
                'min_width', p.min_width, 'min_height', p.min_height, 'preset', p.name,
                'width', own.width, 'height', own.height
            ))
            from media.crop own join media.preset p on p.name = own.slot
            where own.file_id = file.id and own.slot = any(slots)
                and not (select c.is_enough from media.cut_for_preset(file, p, own) c)
            order by p.name limit 1
        )
    );
$$;

comment on function media.describe_too_small is
'Why a file is too small for these slots. Null if it is large enough.';

grant execute on function media.describe_too_small to vitrina_admin;
