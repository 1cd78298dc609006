create function catalog.check_video()
returns trigger
language plpgsql
as $$
begin
    if new.type <> 'video' then
        perform platform.invalid('video_id', 'INVALID_VALUE.video_in_other_item');
    elsif (new.video_id, new.image_id, new.size) is distinct from (old.video_id, old.image_id, old.size) then
        -- Without a picture of its own, the item's poster is the video's first frame.
        perform media.require_fit(
            new.video_id, case when new.image_id is null then catalog.picture_slots(new.size) end, 'video_id',
            'video'
        );
    end if;
    return new;
end;
$$;

comment on function catalog.check_video is 'Refuses a video that cannot be shown with a sharp poster.';

create trigger check_video before insert or update on catalog.grid_item
for each row when (new.video_id is not null) execute function catalog.check_video();
