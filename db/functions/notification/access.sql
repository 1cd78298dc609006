grant usage on schema notification to vitrina_staff;

grant select, update (read_at) on notification.notice to vitrina_staff;
create policy own on notification.notice to vitrina_staff using (user_id::text = platform.context('user_id'));
