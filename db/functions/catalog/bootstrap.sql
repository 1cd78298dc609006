create function catalog.bootstrap(source_restaurant_id bigint)
returns catalog.totals
language plpgsql
as $$
declare
    before catalog.totals;
begin
    if not exists (select from iiko_import.dish d where d.restaurant_id = source_restaurant_id) then
        raise sqlstate 'PT409' using message = 'NOTHING_IMPORTED',
            detail = 'No dish has been imported for this restaurant yet.',
            hint = 'Run `vitrina sync` first.';
    end if;
    lock table catalog.drafted_item in share row exclusive mode;
    select * into before from catalog.totals;

    perform catalog.draft_product(dish.sizes)
    from (
        select array_agg(d order by d.source_data -> 'size_position') as sizes
        from catalog.undrafted_dish d
        where d.restaurant_id = source_restaurant_id
        group by d.dish_id
        order by min(d.position), d.dish_id
    ) dish;
    perform catalog.draft_options(source_restaurant_id);
    perform catalog.attach_drafted_options(source_restaurant_id);

    return (
        select (t.categories - before.categories, t.products - before.products,
            t.variants - before.variants, t.options - before.options)::catalog.totals
        from catalog.totals t
    );
end;
$$;

comment on function catalog.bootstrap is
'Drafts all of a restaurant''s menu that is not yet bound, and counts what it added.';
