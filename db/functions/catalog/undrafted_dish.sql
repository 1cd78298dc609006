create view catalog.undrafted_dish as
select
    d.restaurant_id,
    d.dish_id,
    d.size_id,
    d.name,
    d.position,
    d.source_data
from iiko_import.dish as d
where
    d.state <> 'MISSING'
    and not exists (
        select 1 from catalog.product_variant as v
        where v.iiko_dish_id = d.dish_id and v.iiko_size_id is not distinct from d.size_id
    )
    and not exists (
        select 1 from catalog.drafted_item as i
        where
            i.role = 'DISH' and i.iiko_id = d.dish_id
            and i.iiko_size_id is not distinct from d.size_id
    );

comment on view catalog.undrafted_dish is 'Dishes that no variant is, or was once made to be, bound to.';
