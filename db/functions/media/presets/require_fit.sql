create function media.require_fit(
    checked_id bigint, slots text[], field text, wanted_kind text default 'image'
)
returns void
language plpgsql stable
as $$
declare
    file media.file := (select f from media.file f where f.id = checked_id);
    params jsonb := jsonb_build_object(
        'file', coalesce(file.original_name, '#' || checked_id), 'cause', platform.say(file.error)
    );
    shortfall text;
begin
    if file.id is null then
        perform platform.refuse_absent(422, 'media.file', checked_id, field);
    elsif file.kind <> wanted_kind then
        perform platform.invalid(field, case file.kind
            when 'video' then 'NOT_FOUND.is_video' else 'NOT_FOUND.is_picture'
        end, params);
    elsif file.state = 'REFUSED' then
        perform platform.invalid(field, 'FILE_REFUSED.because', params);
    elsif file.state = 'PENDING' then
        perform platform.refuse(409, 'FILE_NOT_READY.unread', field, params);
    end if;
    shortfall := platform.say(media.describe_too_small(file, slots));
    if shortfall is not null then
        perform platform.invalid(
            field, 'IMAGE_TOO_SMALL.file', params || jsonb_build_object('cause', shortfall)
        );
    end if;
end;
$$;

comment on function media.require_fit is
'Refuses a file for a use that it is too small for, with its name and the size needed.';

grant execute on function media.require_fit to vitrina_admin;
