create function media.require_fit(
    checked_id bigint, slots text[], field text, wanted_kind text default 'image'
)
returns void
language plpgsql stable
as $$
declare
    file media.file := (select f from media.file f where f.id = checked_id);
    called text := coalesce(file.original_name, '#' || checked_id);
    shortfall text;
begin
    if file.id is null then
        perform platform.invalid(field, 'NOT_FOUND', platform.describe_absence('media.file', checked_id));
    elsif file.kind <> wanted_kind then
        perform platform.invalid(field, 'NOT_FOUND', format(case wanted_kind
            when 'image' then '"%s" is a video, and this place takes a picture.'
            else '"%s" is a picture, and this place takes a video.'
        end, called));
    elsif file.state = 'REFUSED' then
        perform platform.invalid(field, 'FILE_REFUSED', format('"%s" cannot be used. %s', called, file.error));
    elsif file.state = 'PENDING' then
        raise sqlstate 'PT409' using message = concat_ws(' ', 'FILE_NOT_READY', field),
            detail = format('"%s" has not been read yet. Try again in a moment.', called);
    end if;

    shortfall := media.describe_too_small(file, slots);
    if shortfall is not null then
        perform platform.invalid(field, 'IMAGE_TOO_SMALL', format('"%s" is too small. %s', called, shortfall));
    end if;
end;
$$;

comment on function media.require_fit is
'Refuses a file for a use that it is too small for, with its name and the size needed.';
