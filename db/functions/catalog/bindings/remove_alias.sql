create function catalog.remove_alias(removed_id bigint)
returns bigint[]
language plpgsql
as $$
declare
    owner_id bigint;
    earlier catalog.supply[];
begin
    perform catalog.begin_edit();
    select a.variant_id into owner_id from catalog.variant_alias a where a.id = removed_id;
    earlier := catalog.variant_supply(owner_id);
    delete from catalog.variant_alias a where a.id = removed_id;
    return catalog.variant_losers(owner_id, earlier);
end;
$$;

comment on function catalog.remove_alias is
'Removes an alias, and gives the restaurants that it leaves without the dish.';
