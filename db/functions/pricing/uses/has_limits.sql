create function pricing.has_limits(quote pricing.quote)
returns boolean
language plpgsql stable
as $$
begin
    return exists (
        select from unnest(quote.adjustments) a join pricing.promotion p on p.id = a.promotion_id
        where p.max_uses is not null or p.budget is not null
            or p.needs_code and exists (select from pricing.code_batch b where b.promotion_id = p.id)
    );
end;
$$;

comment on function pricing.has_limits is
'Whether a quote counts on something that another guest could take.';
