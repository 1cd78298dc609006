-- The catalog is the chain's, so head office's permissions decide, not whose row it is.
-- Its functions run as the caller and so obey these policies, the few definers aside.
grant usage on schema catalog to vitrina_staff;
grant execute on function platform.free_slug to vitrina_admin;

do $$
declare
    object record;
begin
    for object in
        select c.oid::regclass as name, c.relkind = 'v' as is_view from pg_class c
        where c.relnamespace = 'catalog'::regnamespace and c.relkind in ('r', 'v')
            and c.relname not in ('open_edit', 'product_visibility')
    loop
        if object.is_view then
            call platform.share_views(object.name);
        else
            execute format($sql$
                grant select on %1$s to vitrina_staff;
                grant insert, update, delete on %1$s to vitrina_admin;
                create policy head_office_read on %1$s for select to vitrina_admin
                using ((select platform.may('catalog.read') or platform.may('availability.read')));
                create policy head_office_write on %1$s to vitrina_admin
                using ((select platform.may('catalog.write')))
            $sql$, object.name);
        end if;
    end loop;
    execute (
        select 'grant execute on function ' || string_agg(p.oid::regprocedure::text, ', ')
            || ' to vitrina_staff'
        from pg_proc p
        where p.pronamespace = 'catalog'::regnamespace and p.proname not like 'on\_%'
            and p.prorettype <> 'trigger'::regtype
    );
end;
$$;

-- A franchisee sees what is published, and the incidents of its own restaurants.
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
