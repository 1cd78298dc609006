create view till_discounts with (security_invoker) as
select
    s.*,
    (select restaurant.titles()) ->> s.restaurant_id::text as restaurant_name,
    platform.say('DISCOUNT_TYPE.' || lower(s.state)) as message,
    to_jsonb(array(
        select jsonb_build_object('id', t.id, 'name', t.name) from iiko_import.discount_type as t
        where t.restaurant_id = s.restaurant_id
        order by t.name
    )) as choices
from pricing.discount_state as s
where platform.require('promotions.read')
order by s.restaurant_id;

comment on view till_discounts is
'Whether each restaurant''s till can take promotions, what to do if not, and the discounts to choose from.';

grant select on till_discounts to vitrina_staff;

create function choose_discount_type(restaurant_id bigint, discount_type_id uuid)
returns void
language sql
as $$
    select platform.require('promotions.write');
    select pricing.choose_discount_type(
        platform.visible('restaurant.restaurant', restaurant_id), discount_type_id
    );
$$;

comment on function choose_discount_type is 'Says which of a till''s several discounts carries promotions.';

grant execute on function choose_discount_type to vitrina_staff;
