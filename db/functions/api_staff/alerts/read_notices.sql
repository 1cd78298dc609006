create function read_notices(notice_ids bigint[] default null)
returns void
language sql
as $$
    update notification.notice n set read_at = now()
    where n.read_at is null and (notice_ids is null or n.id = any(notice_ids));
$$;

comment on function read_notices is 'Marks the caller''s notices as read: these, or all.';

grant execute on function read_notices to vitrina_staff;
