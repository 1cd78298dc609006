create function pricing.find_shortage(promotion pricing.promotion)
returns text
language plpgsql stable
as $$
begin
    return (
        select case
            when sum(t.uses) >= promotion.max_uses or sum(t.cost) >= promotion.budget then 'USED_UP'
            when promotion.budget - sum(t.cost) < sum(t.cost) / nullif(sum(t.uses), 0) then 'BUDGET_LOW'
        end
        from pricing.tally t
        where t.promotion_id = promotion.id and num_nonnulls(promotion.max_uses, promotion.budget) > 0
    );
end;
$$;

comment on function pricing.find_shortage is
'Whether a promotion is used up, or has less of its budget left than an average use costs.';
