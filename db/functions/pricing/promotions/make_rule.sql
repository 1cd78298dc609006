create function pricing.make_rule(p pricing.promotion)
returns pricing.rule
language plpgsql stable
as $$
declare
    rule pricing.rule := jsonb_populate_record(null::pricing.rule, to_jsonb(p));
begin
    if num_nonnulls(p.franchisee_id, p.restaurant_ids, p.cities) > 0 then
        select coalesce(range_agg(int8range(r.id, r.id, '[]')), '{}') into rule.restaurants
        from pricing.place r
        where r.franchisee_id = p.franchisee_id is not false and (
            num_nonnulls(p.restaurant_ids, p.cities) = 0 or r.id = any(p.restaurant_ids)
            or p.cities is not null
                and catalog.fold_text(r.city) in (select catalog.fold_text(c) from unnest(p.cities) c)
        );
    end if;
    if num_nonnulls(p.slots, p.variant_ids, p.product_ids, p.category_ids, p.tag_ids) > 0 then
        rule.variants := pricing.find_variants(p);
    end if;
    select range_agg(iiko_import.week_minutes(
        h.days, (extract(epoch from h."from") / 60)::integer,
        (extract(epoch from h."to") / 60)::integer + 1440 * (h."to" <= h."from")::integer
    )) into rule.week_minutes
    from jsonb_to_recordset(p.hours) h (days integer[], "from" time, "to" time);

    rule.least_pieces
        := coalesce(p.nth, (select sum((s ->> 'quantity')::integer) from jsonb_array_elements(p.slots) s));
    -- An amount that comes after a percent takes more off than one before it.
    rule.turn := 2 * array_position('{SET,GIFT,NTH_ITEM,PERCENT,AMOUNT,FREE_DELIVERY}', p.kind)
        + (rule.variants is null)::integer;
    rule.is_automatic := p.enabled and not p.needs_code;
    rule.is_personal := p.is_first_order or num_nonnulls(p.birthday_days, p.uses_per_guest) > 0;
    rule.is_in_menu := not p.needs_code and (
        p.kind = 'SET'
        or (p.kind = 'PERCENT' or p.kind = 'AMOUNT' and rule.variants is not null) and not rule.is_personal
            and num_nonnulls(p.service, nullif(p.min_total, 0), p.max_uses, p.budget, p.max_discount) = 0
    );
    rule.shortage := pricing.find_shortage(p);
    return rule;
end;
$$;

comment on function pricing.make_rule is
'A promotion as quotes read it, by today''s restaurants and catalog.';
