create view catalog.picture_copy_progress with (security_invoker) as
select
    count(distinct d.address) - count(distinct d.address) filter (where d.is_under_way) as done,
    count(distinct d.address) as total,
    min(platform.say(f.error)) filter (
        where d.is_under_way and f.error_code = 'STORAGE_UNAVAILABLE'
    ) as outage
from catalog.drafted_picture as d
left join media.file as f on d.file_id = f.id
where d.requested_at >= (
    select min(waiting.requested_at) from catalog.drafted_picture as waiting
    where waiting.is_under_way
);

comment on view catalog.picture_copy_progress is
'How many pictures have ended, of those asked for since the oldest that is under way. 0 of 0 when none is.';

grant select on table catalog.picture_copy_progress to vitrina_admin;
