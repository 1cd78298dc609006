create function pricing.delete_codes(of_batch bigint)
returns void
language sql security definer
set search_path = ''
as $$
    select pricing.lock_own_promotion(b.promotion_id) from pricing.code_batch b where b.id = of_batch;
    delete from pricing.code_batch b where b.id = of_batch;
$$;

comment on function pricing.delete_codes is
'Withdraws a batch. The orders that have used it keep their discount.';

grant execute on function pricing.delete_codes to vitrina_staff;
