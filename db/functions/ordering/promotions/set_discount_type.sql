create function ordering.set_discount_type()
returns trigger
language plpgsql
as $$
begin
    new.iiko_discount_type_id := (select d.id from pricing.till_discount(new.restaurant_id) d);
    if new.iiko_discount_type_id is null then
        raise serialization_failure using message = 'The till''s discount went while the order was quoted.';
    end if;
    return new;
end;
$$;

comment on function ordering.set_discount_type is 'Notes which of the till''s discounts carries an order''s.';

create trigger set_discount_type before insert on ordering."order"
for each row when (new.discount > 0) execute function ordering.set_discount_type();
