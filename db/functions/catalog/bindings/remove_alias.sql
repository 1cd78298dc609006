create function catalog.remove_alias(removed_id bigint)
returns bigint[]
language plpgsql
as $$
declare
    owner_id bigint;
    earlier catalog.variant_seller[];
begin
    perform catalog.begin_edit();
    select a.variant_id into owner_id from catalog.variant_alias a where a.id = removed_id;
    earlier := catalog.variant_sellers(owner_id);
    delete from catalog.variant_alias a where a.id = removed_id;
    return catalog.restaurants_losing_variant(owner_id, earlier);
end;
$$;

comment on function catalog.remove_alias is
'Removes an alias, and gives the restaurants that it leaves without the dish.';

grant execute on function catalog.remove_alias to vitrina_admin;
