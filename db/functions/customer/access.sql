grant usage on schema customer, platform to vitrina_guest;
grant execute on function platform.invalid to vitrina_guest;

grant select (id, phone, name, email, birthday, created_at) on customer.customer to vitrina_guest;
create policy own on customer.customer for select to vitrina_guest
using (id = (select customer.current_guest_id()));

grant select, delete on customer.saved_address to vitrina_guest;
create policy own on customer.saved_address to vitrina_guest
using (customer_id = (select customer.current_guest_id()));

grant select, delete on customer.session to vitrina_guest;
create policy own on customer.session to vitrina_guest
using (customer_id = (select customer.current_guest_id()));

grant usage on schema customer to vitrina_staff;

-- What is published is anybody's to read.
grant select on customer.document to vitrina_staff, vitrina_guest;
create policy published on customer.document for select to vitrina_staff, vitrina_guest using (true);
grant insert (kind, version, text) on customer.document to vitrina_admin;
create policy staff_write on customer.document for insert to vitrina_admin
with check ((select platform.may('legal.write')));

grant select (kind, position, is_required) on customer.document_draft to vitrina_staff;
grant select, update (text) on customer.document_draft to vitrina_admin;
create policy staff_read on customer.document_draft for select to vitrina_staff using (true);
create policy staff_write on customer.document_draft for update to vitrina_admin
using ((select platform.may('legal.write')));

grant select (id, customer_id, document_id, is_given, occasion, recorded_at) on customer.consent
to vitrina_guest;
create policy own on customer.consent for select to vitrina_guest
using (customer_id = (select customer.current_guest_id()));

grant select (customer_id) on customer.block to vitrina_guest;
create policy own on customer.block for select to vitrina_guest
using (customer_id = (select customer.current_guest_id()));
