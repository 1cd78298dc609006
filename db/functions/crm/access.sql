-- Staff may read no table of guests. They call functions, each of which writes to the audit log.
grant usage on schema crm to vitrina_staff;

grant select on crm.segment_count to vitrina_admin;
create policy staff_read on crm.segment_count for select to vitrina_admin
using ((select platform.may('guests.export')));
