create function media.set_crop(cropped_id bigint, slot_name text, box jsonb)
returns void
language plpgsql
as $$
declare
    file media.file := (select f from media.file f where f.id = cropped_id);
    slot media.preset := (select p from media.preset p where p.name = split_part(slot_name, '@', 1));
    crop media.crop;
begin
    if slot.name is null then
        perform platform.invalid('preset', 'NOT_FOUND.no_preset', jsonb_build_object('name', slot_name));
    end if;
    delete from media.crop c where (c.file_id, c.slot) = (cropped_id, slot.name);
    if box is null or box = 'null' then
        return;
    end if;

    crop := jsonb_populate_record(null::media.crop, platform.check_fields('media.crop_fields', box));
    if (least(crop.x, crop.y) >= 0 and least(crop.width, crop.height) > 0
        and crop.x::bigint + crop.width <= file.width and crop.y::bigint + crop.height <= file.height
    ) is not true then
        perform platform.invalid('crop', 'INVALID_VALUE.crop_outside');
    elsif not (select c.is_enough from media.cut_for_preset(file, slot, crop) c) then
        perform platform.invalid('crop', 'IMAGE_TOO_SMALL.crop', jsonb_build_object(
            'preset', slot.name, 'width', slot.min_width, 'height', slot.min_height
        ));
    end if;
    insert into media.crop values (cropped_id, slot.name, crop.x, crop.y, crop.width, crop.height);
end;
$$;

comment on function media.set_crop is 'Gives one slot of a picture its own crop, or with null takes it away.';

grant execute on function media.set_crop to vitrina_admin;
