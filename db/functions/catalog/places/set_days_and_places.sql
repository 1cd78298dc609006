create function catalog.set_days_and_places(product_ids bigint[], typed jsonb)
returns void
language plpgsql
as $$
declare
    fields jsonb := catalog.read_days_and_places(typed);
    given catalog.bulk_fields := jsonb_populate_record(null::catalog.bulk_fields, fields);
begin
    with wanted as (
        select p.id, w.on_sale_from, w.on_sale_until, w.only_in_cities, w.only_in_group_ids,
            catalog.change_list(p.hidden_in_cities, given.add_hidden_in_cities, given.remove_hidden_in_cities)
                as hidden_in_cities,
            catalog.change_list(
                p.hidden_in_group_ids, given.add_hidden_in_group_ids, given.remove_hidden_in_group_ids
            ) as hidden_in_group_ids
        from catalog.product p, jsonb_populate_record(p, fields) w
        where p.id = any(product_ids)
    )
    update catalog.product p
    set (on_sale_from, on_sale_until, only_in_cities, only_in_group_ids, hidden_in_cities, hidden_in_group_ids)
        = (w.on_sale_from, w.on_sale_until, w.only_in_cities, w.only_in_group_ids, w.hidden_in_cities,
            w.hidden_in_group_ids)
    from wanted w where w.id = p.id and to_jsonb(p) || to_jsonb(w) <> to_jsonb(p);
exception when check_violation then
    perform platform.invalid('on_sale_until', 'INVALID_VALUE.product_sale_days_check');
end;
$$;

comment on function catalog.set_days_and_places is
'Sets the given days and limits of many products, and hides or shows them in the given places.';

grant execute on function catalog.set_days_and_places to vitrina_admin;
