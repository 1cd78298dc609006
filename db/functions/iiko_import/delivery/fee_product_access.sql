-- Head office asks which dishes are fees when it publishes.
create policy head_office_read on iiko_import.order_terms for select to vitrina_admin using (true);
grant select on iiko_import.order_terms to vitrina_admin;
