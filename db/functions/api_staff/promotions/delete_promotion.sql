create function delete_promotion(promotion_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('promotions.write');
    select pricing.delete_promotion(platform.visible('pricing.promotion', promotion_id), version);
$$;

comment on function delete_promotion is 'Deletes a promotion that no order has used.';

grant execute on function delete_promotion to vitrina_staff;
