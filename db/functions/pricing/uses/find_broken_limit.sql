create function pricing.find_broken_limit(rule pricing.rule, guest pricing.guest, amount numeric)
returns text
language plpgsql stable
as $$
declare
    used record;
begin
    if rule.max_uses is not null or rule.budget is not null then
        select coalesce(sum(t.uses), 0) as uses, coalesce(sum(t.cost), 0) as cost into used
        from pricing.tally t where t.promotion_id = rule.id;
        if used.uses >= rule.max_uses then
            return 'USED_UP';
        elsif used.cost + greatest(amount, 1) > rule.budget then
            return 'BUDGET_SPENT';
        end if;
    end if;

    return case
        when not rule.is_personal then null
        -- A typed code is believed until the guest signs in, which an order needs.
        when guest.has_ordered is null then case when not rule.needs_code then 'SIGN_IN' end
        when rule.is_first_order and guest.has_ordered then 'NOT_FIRST_ORDER'
        when cardinality(array_positions(guest.used_ids, rule.id)) >= rule.uses_per_guest then 'ALREADY_USED'
        when rule.birthday_days is null then null
        when guest.days_from_birthday <= rule.birthday_days is not true then 'NOT_BIRTHDAY'
        -- A guest may edit their birthday, so it comes once a year whatever it says.
        when rule.id = any(guest.this_year_ids) then 'ALREADY_USED'
    end;
end;
$$;

comment on function pricing.find_broken_limit is
'Which limit, of the promotion or for this guest, forbids such a discount. Null if none does.';
