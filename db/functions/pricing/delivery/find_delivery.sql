create function pricing.find_delivery(
    context pricing.context, subtotal numeric, out delivery pricing.delivery
)
language plpgsql stable
as $$
declare
    verdict pricing.address_check := pricing.find_address_check(context, subtotal);
    charged pricing.delivery_fee;
begin
    delivery := pricing.judge_delivery(context.restaurant_id, context.address, context.moment, subtotal);
    if verdict.refusal is not null then
        delivery.problem := verdict.refusal;
        delivery.min_total := coalesce(verdict.min_total, delivery.min_total);
    elsif verdict.id is not null then
        select * into charged from pricing.delivery_fee f
        where (f.restaurant_id, f.product_id) = (context.restaurant_id, verdict.fee_product_id);
        delivery.problem
            := case when verdict.fee_product_id is not null and charged.fee is null then 'DELIVERY_SETUP' end;
        delivery.is_confirmed := delivery.problem is null;
        delivery.is_estimate := false;
        delivery.min_total := least(delivery.min_total, subtotal);
        delivery.minutes := coalesce(verdict.minutes, delivery.minutes);
        delivery.fee := coalesce(charged.fee, 0);
        delivery.fee_product_id := charged.product_id;
        delivery.fee_name := charged.name;
        if delivery.cheaper_fee >= delivery.fee or delivery.cheaper_min_total <= subtotal then
            delivery.cheaper_fee := null;
            delivery.cheaper_min_total := null;
        end if;
    end if;
end;
$$;

comment on function pricing.find_delivery is
'A delivery as iiko has just judged it, and otherwise as the imported rules do.';
