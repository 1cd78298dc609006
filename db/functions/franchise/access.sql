grant usage on schema franchise to vitrina_staff;

grant select on franchise.franchisee, franchise.legal_entity to vitrina_staff;
grant select (id, legal_entity_id, name, key_set_at, menu_api, price_category_id, created_at)
on franchise.iiko_connection to vitrina_staff;
grant select (id, legal_entity_id, service, set_at, test_status, tested_at), delete
on franchise.service_secret to vitrina_staff;

create policy staff_read on franchise.franchisee for select to vitrina_staff
using (platform.is_in_scope(id));
create policy staff_read on franchise.legal_entity for select to vitrina_staff
using (platform.is_in_scope(franchisee_id));
create policy staff_read on franchise.iiko_connection for select to vitrina_staff
using (legal_entity_id in (select e.id from franchise.legal_entity as e));
create policy staff_read on franchise.service_secret for select to vitrina_staff
using (legal_entity_id in (select e.id from franchise.legal_entity as e));

grant insert (name, status), update (name, status) on franchise.franchisee to vitrina_admin;
create policy staff_write on franchise.franchisee to vitrina_admin
using ((select platform.may('franchise.write')));

grant
insert (franchisee_id, name, inn, kpp, ogrn, legal_address),
update (name, inn, kpp, ogrn, legal_address)
on franchise.legal_entity to vitrina_staff;
create policy staff_write on franchise.legal_entity to vitrina_staff
using ((select platform.may('legal_entity.write')) and platform.is_in_scope(franchisee_id));

create policy staff_delete on franchise.service_secret for delete to vitrina_staff
using (
    (select platform.may('secrets.write'))
    and legal_entity_id in (select e.id from franchise.legal_entity as e)
);
