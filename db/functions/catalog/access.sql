-- The catalog is the chain's, so head office's permissions decide, not whose row it is.
-- Its functions run as the caller and so obey these policies, the few definers aside.
grant usage on schema catalog to vitrina_staff;

grant select, insert, update, delete on table
catalog.attribute, catalog.attribute_value, catalog.badge, catalog.baseline, catalog.binding_incident,
catalog.category, catalog.checked_description, catalog.declined_successor, catalog.drafted_category,
catalog.drafted_picture, catalog.drafted_product, catalog.former_source, catalog.grid, catalog.grid_item,
catalog.grid_product_item, catalog.incident_restaurant, catalog.item_triage, catalog.modifier_group_profile,
catalog.option, catalog.option_iiko_binding, catalog.product, catalog.product_attribute_value,
catalog.product_badge, catalog.product_image, catalog.product_option, catalog.product_tag,
catalog.product_variant, catalog.rebinding, catalog.restaurant_group, catalog.sold_price, catalog.tag,
catalog.variant_alias, catalog.variant_axis, catalog.variant_binding, catalog.variant_option
to vitrina_admin;
grant select, insert, update, delete on table catalog.site_page to vitrina_admin;
grant select on table catalog.former_slug, catalog.oddity_list, catalog.product_revision to vitrina_admin;

-- Each table that was granted above gets the same two policies.
do $$
declare
    granted regclass;
begin
    for granted in
        select c.oid from pg_class c
        where c.relnamespace = 'catalog'::regnamespace and c.relkind = 'r'
            and has_table_privilege('vitrina_admin', c.oid, 'select')
    loop
        execute format($sql$
            create policy head_office_read on %1$s for select to vitrina_admin
            using ((select platform.may('catalog.read') or platform.may('availability.read')));
            create policy head_office_write on %1$s to vitrina_admin
            using ((select platform.may('catalog.write')))
        $sql$, granted);
    end loop;
end;
$$;

-- A franchisee sees what is published, and the incidents of its own restaurants.
-- The views that both offices share also read tables that show it no row.
grant select on table
catalog.binding_incident, catalog.declined_successor, catalog.incident_restaurant, catalog.oddity_list,
catalog.option, catalog.option_iiko_binding, catalog.product, catalog.product_variant, catalog.variant_alias,
catalog.variant_binding, catalog.variant_option
to vitrina_franchise;
create policy staff_read on catalog.product for select to vitrina_staff using (status = 'PUBLISHED');
create policy staff_read on catalog.variant_option for select to vitrina_staff using (true);
create policy staff_read on catalog.product_variant for select to vitrina_staff
using (product_id in (select p.id from catalog.product as p));
create policy staff_read on catalog.variant_alias for select to vitrina_staff
using (variant_id in (select v.id from catalog.product_variant as v));
create policy staff_read on catalog.declined_successor for select to vitrina_staff
using (variant_id in (select v.id from catalog.product_variant as v));
create policy staff_read on catalog.incident_restaurant for select to vitrina_franchise
using (restaurant_id in (select r.id from restaurant.restaurant as r));
create policy staff_read on catalog.binding_incident for select to vitrina_franchise
using (id in (select x.incident_id from catalog.incident_restaurant as x));

grant select, insert, update, delete on table catalog.product_visibility to vitrina_staff;
create policy staff_read on catalog.product_visibility for select to vitrina_staff
using (restaurant_id in (select r.id from restaurant.restaurant as r));
create policy staff_write on catalog.product_visibility to vitrina_staff
using (
    (select platform.may('availability.write'))
    and restaurant_id in (select r.id from restaurant.restaurant as r)
    and (platform.is_in_scope(null) or not is_by_head_office)
);
