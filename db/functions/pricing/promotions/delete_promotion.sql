create function pricing.delete_promotion(of_promotion bigint, version integer)
returns void
language plpgsql security definer
set search_path = ''
as $$
begin
    perform pricing.lock_own_promotion(of_promotion);
    perform platform.lock_at_version('pricing.promotion', of_promotion, version);
    delete from pricing.promotion p where p.id = of_promotion;
exception when foreign_key_violation then
    perform platform.refuse(409, 'IN_USE.promotion');
end;
$$;

comment on function pricing.delete_promotion is 'Deletes a promotion that no order has used, with its codes.';

grant execute on function pricing.delete_promotion to vitrina_staff;
