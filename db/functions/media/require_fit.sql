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
    where p.name = any(slots)
        and p.name not in (select x.preset from media.plan x where x.file_id = checked_id);
    if needed.width is not null then
        perform platform.invalid(field, 'IMAGE_TOO_SMALL', format(
            'This place needs at least %s×%s pixels, and the picture is %s×%s.',
            needed.width, needed.height, file.width, file.height
        ));
    end if;
end;
$$;

comment on function media.require_fit is
'Refuses a file for a use that it is too small for, with the size needed.';
