create function catalog.reorder_categories(of_parent bigint, category_ids bigint[])
returns void
language sql
as $$
    select catalog.begin_edit();
    select catalog.require_same_set('category_ids', category_ids, array(
        select c.id from catalog.category c where c.parent_id is not distinct from of_parent
    ));
    update catalog.category c set position = array_position(category_ids, c.id)
    where c.position <> array_position(category_ids, c.id);
$$;

comment on function catalog.reorder_categories is 'Puts one level of categories in this order.';

grant execute on function catalog.reorder_categories to vitrina_admin;
