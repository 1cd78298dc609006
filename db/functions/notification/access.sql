grant usage on schema notification to vitrina_staff;

grant select, update (read_at) on notification.notice to vitrina_staff;
create policy own on notification.notice to vitrina_staff using (user_id::text = platform.context('user_id'));

grant select, update (language, topics), delete on notification.chat to vitrina_staff;
create policy own on notification.chat to vitrina_staff using (user_id::text = platform.context('user_id'));

grant select on notification.message to vitrina_staff;
create policy staff_read on notification.message for select to vitrina_staff
using (user_id::text = platform.context('user_id') or (select platform.may('settings.read')));
create policy with_order on notification.message for select to vitrina_staff
using (
    order_id is not null and exists (
        select 1 from ordering."order" as o
        where o.id = order_id
    )
);

grant select on platform.provider, platform.provider_failure to vitrina_staff;
create policy staff_read on platform.provider for select to vitrina_staff
using ((select platform.context('user_id')) is not null);
create policy staff_read on platform.provider_failure for select to vitrina_staff
using ((select platform.context('user_id')) is not null);
grant select (provider, bot_name) on notification.provider_state to vitrina_staff;
create policy staff_read on notification.provider_state for select to vitrina_staff
using ((select platform.context('user_id')) is not null);

grant select (id, version, name, url, topics, enabled, secret_replaced_at, created_at), delete
on notification.receiver to vitrina_admin;
create policy head_office on notification.receiver to vitrina_admin using (true);
grant select on notification.change_notice to vitrina_admin;
create policy head_office on notification.change_notice for select to vitrina_admin using (true);
