create function try_promotions(fields ordering.try_fields_json)
returns json
language plpgsql
as $$
declare
    tried ordering.try_fields;
begin
    perform platform.require('promotions.read');
    tried := jsonb_populate_record(tried, platform.check_fields('ordering.try_fields', fields));
    perform platform.invalid('restaurant_id', 'REQUIRED.empty') where tried.restaurant_id is null;
    perform platform.visible('restaurant.restaurant', tried.restaurant_id);
    perform platform.visible('pricing.promotion', tried.promotion_id) where tried.promotion_id is not null;
    -- A guest's history is not every marketer's to see.
    perform platform.invalid('phone', 'INVALID_VALUE.tried_phone')
    where tried.phone is not null and not platform.may('orders.read');
    perform crm.audit_phone('TRY_PROMOTIONS', tried.phone);
    return ordering.try_promotions(tried, array(select p.id from pricing.promotion p));
end;
$$;

comment on function try_promotions is
'Quotes any cart for any guest and time, with a draft too, and says why each promotion applies or not. It '
'gives {quote, verdicts}. promotion_id is tried as if on, with its code typed. "at" is by the '
'restaurant''s clock. The guest is imagined by has_ordered and is_birthday, or real by "phone", which '
'needs orders.read and is audited.';

grant execute on function try_promotions to vitrina_staff;
