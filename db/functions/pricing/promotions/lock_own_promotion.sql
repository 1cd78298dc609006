create function pricing.lock_own_promotion(of_promotion bigint)
returns pricing.promotion
language plpgsql
as $$
declare
    promotion pricing.promotion;
begin
    select * into promotion from pricing.promotion p where p.id = of_promotion for no key update;
    if platform.context('scope') not in ('all', coalesce(promotion.franchisee_id::text, '')) then
        perform platform.refuse(403, 'FORBIDDEN.chain_promotion');
    end if;
    return promotion;
end;
$$;

comment on function pricing.lock_own_promotion is
'Locks a promotion for an edit. A franchisee sees head office''s, but changes only its own.';
