create function pricing.set_shared_code(of_promotion bigint, typed text)
returns void
language plpgsql
as $$
declare
    wanted_key text := pricing.code_key(typed);
begin
    delete from pricing.code c where c.promotion_id = of_promotion and c.batch_id is null;
    if typed is null then
        return;
    elsif length(wanted_key) between 2 and 40 is not true then
        perform platform.invalid('code', 'INVALID_VALUE.promo_code');
    end if;

    insert into pricing.code (key, promotion_id) values (wanted_key, of_promotion) on conflict do nothing;
    if not found then
        perform platform.refuse(
            409, case when platform.context('scope') in ('all', p.franchisee_id::text) is not false
                then 'ALREADY_EXISTS.promo_code' else 'ALREADY_EXISTS.foreign_promo_code' end,
            'code', jsonb_build_object('name', p.name)
        )
        from pricing.code c join pricing.promotion p on p.id = c.promotion_id where c.key = wanted_key;
    end if;
end;
$$;

comment on function pricing.set_shared_code is 'Gives a promotion the code that is one for all, or none.';
