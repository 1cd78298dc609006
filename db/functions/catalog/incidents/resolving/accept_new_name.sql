create function catalog.accept_new_name(of_incident bigint)
returns void
language plpgsql
as $$
declare
    incident catalog.binding_incident;
    new_name text;
    renamed_in bigint;
begin
    perform catalog.begin_edit();
    select * into incident from catalog.binding_incident i
    where i.id = of_incident and i.type = 'NAME_CHANGED' and i.status = 'OPEN';
    if not found then
        perform platform.refuse(409, 'NOT_A_RENAME.no_such_incident');
    end if;
    select x.details ->> 'name', x.restaurant_id into new_name, renamed_in from catalog.incident_restaurant x
    where x.incident_id = of_incident and x.cleared_at is null order by x.restaurant_id limit 1;

    update catalog.option o set name = catalog.option_name(new_name, renamed_in)
    where o.id = incident.option_id;
    update catalog.product_variant v set name = catalog.menu_name(new_name)
    from catalog.product p where v.id = incident.variant_id and p.id = v.product_id and v.name = p.name;
    -- A name that leaves its size to the axis goes on doing so.
    update catalog.product p
    set name = catalog.menu_name(case
        when v.variant_option_id is not null and v.iiko_size_id is null
            and (catalog.split_size(p.name)).axis is null then (catalog.split_size(new_name)).base
        else new_name
    end)
    from catalog.product_variant v where v.id = incident.variant_id and p.id = v.product_id;
    perform catalog.dismiss_incidents(array[of_incident], null, 'NAME_ACCEPTED');
end;
$$;

comment on function catalog.accept_new_name is 'Gives a product or option the name that iiko now has for it.';

grant execute on function catalog.accept_new_name to vitrina_admin;
