create function media.describe_too_small(file media.file, slots text[])
returns text
language sql stable
as $$
    select coalesce(
        (
            select format(
                'This place needs at least %s×%s pixels, and the picture is %s×%s.',
                max(p.min_width), max(p.min_height), file.width, file.height
            )
            from media.preset p
            where p.name = any(slots) and not (select c.is_enough from media.cut_for_preset(file, p, null) c)
            having count(*) > 0
        ),
        -- A crop was large enough when it was set, but its preset may have changed since.
        (
            select format(
                'This place needs at least %s×%s pixels, and the picture''s crop for %s is %s×%s. '
                'Enlarge or remove the crop.', p.min_width, p.min_height, p.name, own.width, own.height
            )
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
