create function catalog.lock_category_level(of_parent bigint, previous_ids bigint[])
returns void
language sql
as $$
    select catalog.begin_edit();
    select catalog.require_order(previous_ids, array(
        select c.id from catalog.category c where c.parent_id is not distinct from of_parent
        order by c.position, c.id
    ));
$$;

comment on function catalog.lock_category_level is
'Begins an edit, unless one level of categories has another order.';

grant execute on function catalog.lock_category_level to vitrina_admin;
