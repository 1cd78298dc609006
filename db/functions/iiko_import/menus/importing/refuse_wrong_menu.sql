create function iiko_import.refuse_wrong_menu(
    run iiko_import.import_run, dishes iiko_import.checked_dish[]
)
returns boolean
language plpgsql
as $$
declare
    priced_for uuid[] := array(
        select distinct priced_id
        from (
            select distinct jsonb_array_elements(iiko_import.json_list(s.data -> 'prices'))
                -> 'organizationId' as given
            from iiko_import.staged_row s where s.sync_run_id = run.sync_run_id and s.kind = 'DISH'
        ) p, iiko_import.json_uuid(p.given) priced_id
        where priced_id is not null
    );
begin
    if run.organization_id <> all(priced_for) and cardinality(priced_for) > 0 then
        perform iiko_import.fail_import(run.id, 'WRONG_ORGANIZATION', platform.sentence(
            'WRONG_ORGANIZATION.prices', jsonb_build_object(
                'others', array_to_string(priced_for[:3], ', '), 'organization', run.organization_id
            )
        ));
        return true;
    elsif cardinality(dishes) = 0 and not exists (
        select from iiko_import.imported_dish d where d.restaurant_id = run.restaurant_id
    ) then
        perform iiko_import.fail_import(run.id, 'EMPTY_MENU', platform.sentence('EMPTY_MENU.no_dishes'));
        return true;
    end if;
    return false;
end;
$$;

comment on function iiko_import.refuse_wrong_menu is
'Fails the run, and says so, if the reply is no menu of this restaurant.';
