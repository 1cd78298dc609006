create function save_promotion(
    fields pricing.promotion_fields_json, promotion_id bigint default null, version integer default null
)
returns catalog.saved
language sql
as $$
    select platform.require('promotions.write');
    select platform.visible('pricing.promotion', promotion_id) where promotion_id is not null;
    select case
        when platform.is_repeat(row(fields, promotion_id, version)) then catalog.kept_save_reply()
        else platform.keep_reply(pricing.save_promotion(promotion_id, version, fields))
    end;
$$;

comment on function save_promotion is
'Adds a promotion, or sets the given fields of one at its version. The kind is PERCENT (with percent), '
'AMOUNT (amount), NTH_ITEM (nth, percent), GIFT (gift_variant_ids), FREE_DELIVERY or SET (price, slots). '
'A new one is off unless "enabled". '
'A slot is {name, quantity, choices: [{variant_id, surcharge}]}.';

grant execute on function save_promotion to vitrina_staff;
