create function catalog.remove_alias(removed_id bigint)
returns bigint[]
language plpgsql
as $$
declare
    owner_id bigint;
    served_ids bigint[];
    live_ids bigint[];
begin
    perform catalog.begin_edit();
    select a.variant_id into owner_id from catalog.variant_alias a where a.id = removed_id;
    select array_agg(r.restaurant_id) filter (where (r.off_sale_at <= now()) is not true),
        array_agg(r.restaurant_id) filter (where r.state = 'OK')
    into served_ids, live_ids
    from catalog.resolved_variant r
    join catalog.variant_alias a on a.id = removed_id and a.iiko_dish_id = r.dish_id
        and a.iiko_size_id is not distinct from r.size_id
    where r.variant_id = owner_id;

    delete from catalog.variant_alias a where a.id = removed_id;
    -- To fall back from a live dish to a missing one is to lose it too, if a little later.
    return array(
        select unnest(served_ids)
        except
        select r.restaurant_id from catalog.resolved_variant r
        where r.variant_id = owner_id and (
            r.state = 'OK' or r.off_sale_at > now() and array_position(live_ids, r.restaurant_id) is null
        )
        order by 1
    );
end;
$$;

comment on function catalog.remove_alias is
'Removes an alias, and gives the restaurants that it leaves without the dish.';
