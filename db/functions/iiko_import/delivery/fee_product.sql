create view iiko_import.fee_product with (security_invoker) as
select distinct
    t.restaurant_id,
    iiko_import.json_uuid(fee.id) as dish_id
from iiko_import.order_terms as t
cross join
    jsonb_array_elements(
        jsonb_path_query_array(t.restrictions, '$.restrictions[*].deliveryServiceProductId')
        || jsonb_path_query_array(t.restrictions, '$.defaultDeliveryServiceProductId')
    ) as fee (id)
where iiko_import.json_uuid(fee.id) is not null;

comment on view iiko_import.fee_product is 'For other modules: the dishes that iiko charges delivery as.';

grant select on iiko_import.fee_product to vitrina_admin;
