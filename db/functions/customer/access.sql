grant usage on schema customer, platform to vitrina_guest;
grant execute on function platform.invalid to vitrina_guest;

grant select (id, phone, name, email, birthday, created_at) on customer.customer to vitrina_guest;
create policy own on customer.customer for select to vitrina_guest
using (id = (select customer.current_guest_id()));

grant select, delete on customer.session to vitrina_guest;
create policy own on customer.session to vitrina_guest
using (customer_id = (select customer.current_guest_id()));
