create function pricing.require_zone(quote pricing.quote)
returns pricing.quote
language plpgsql stable
as $$
begin
    if (quote.delivery).problem = 'OUTSIDE_ZONE' then
        perform pricing.require_delivery(quote);
    end if;
    return quote;
end;
$$;

comment on function pricing.require_zone is
'The quote, unless no courier goes to its address. A cart with other problems of delivery still has a price.';
