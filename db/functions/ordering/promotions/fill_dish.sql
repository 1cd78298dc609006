create function ordering.fill_dish(context pricing.context, dish jsonb, is_second_half boolean)
returns jsonb
language plpgsql stable
as $$
declare
    of_variant bigint := pricing.cart_number(dish -> 'variant_id');
    sent pricing.cart := pricing.read_cart(jsonb_build_array(dish));
    sent_ids bigint[] := array(select s.option_id from unnest(sent.options) s);
    offer storefront.offer := storefront.find_offer(
        context.restaurant_id, context.moment, array[of_variant], sent_ids, context.is_preview
    );
    picks integer[];
begin
    if sent.problems <> '{}' then
        return dish;
    end if;
    offer.options := array(select o from unnest(offer.options) o where o.is_splittable or not is_second_half);
    picks := array(
        select o.position from unnest(sent.options) s, generate_series(1, s.quantity), unnest(offer.options) o
        where o.option_id = s.option_id and o.group_id = s.group_id is not false
    );
    return jsonb_set(dish, '{options}', coalesce(nullif(dish -> 'options', 'null'), '[]') || to_jsonb(array(
        select required from jsonb_array_elements(
            ordering.trial_line(offer, of_variant, 1, picks, null) -> 'options'
        ) required
        where (required -> 'option_id')::bigint <> all(sent_ids)
    )));
end;
$$;

comment on function ordering.fill_dish is
'Adds to a dish''s options the cheapest of those that it still requires.';
