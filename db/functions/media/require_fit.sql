create function media.require_fit(
    checked_id bigint, slots text[], field text, wanted_kind text default 'image'
)
returns void
language plpgsql stable
as $$
declare
    file media.file := (select f from media.file f where f.id = checked_id);
    needed record;
begin
    if file.id is null or file.kind <> wanted_kind then
        perform platform.invalid(field, 'NOT_FOUND', format('There is no %s %s.', wanted_kind, checked_id));
    elsif file.state = 'REFUSED' then
        perform platform.invalid(field, 'FILE_REFUSED', file.error);
    elsif file.state = 'PENDING' then
        raise sqlstate 'PT409' using message = concat_ws(' ', 'FILE_NOT_READY', field),
            detail = 'The file has not been read yet. Try again in a moment.';
    end if;

    select max(p.min_width) as width, max(p.min_height) as height into needed
    from media.preset p
    where p.name = any(slots) and not (select c.is_enough from media.cut(file, p, null) c);
    if needed.width is not null then
        perform platform.invalid(field, 'IMAGE_TOO_SMALL', format(
            'This place needs at least %s×%s pixels, and the picture is %s×%s.',
            needed.width, needed.height, file.width, file.height
        ));
    end if;

    -- A crop was large enough when it was set, but its preset may have changed since.
    perform platform.invalid(field, 'IMAGE_TOO_SMALL', format(
        'This place needs at least %s×%s pixels, and the picture''s crop for %s is %s×%s. '
        'Enlarge or remove the crop.', p.min_width, p.min_height, p.name, own.width, own.height
    ))
    from media.crop own join media.preset p on p.name = own.slot
    where own.file_id = checked_id and own.slot = any(slots)
        and not (select c.is_enough from media.cut(file, p, own) c);
end;
$$;

comment on function media.require_fit is
'Refuses a file for a use that it is too small for, with the size needed.';
