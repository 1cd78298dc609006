create view import_issues with (security_invoker) as
select
    i.id,
    i.import_run_id,
    i.entity_type,
    i.dish_id,
    i.size_id,
    i.modifier_id,
    i.group_id,
    i.code,
    i.message,
    i.source_fragment,
    coalesce(
        nullif(left(btrim(i.source_fragment ->> 'name'), 200), ''),
        iiko_import.item_name(
            r.restaurant_id, case i.entity_type when 'DISH' then i.dish_id else i.modifier_id end
        )
    ) as name,
    iiko_import.size_name(r.restaurant_id, i.dish_id, i.size_id) as size_name,
    case when i.entity_type = 'MODIFIER' then iiko_import.item_name(r.restaurant_id, i.dish_id) end as on_dish
from iiko_import.import_issue as i
inner join iiko_import.import_run as r on i.import_run_id = r.id
where platform.require('restaurant.read')
order by i.id;

comment on view import_issues is 'The rows that each import refused or missed, and why.';

grant select on import_issues to vitrina_staff;
