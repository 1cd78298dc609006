create function ordering.reopen_halves(of_restaurant bigint)
returns void
language plpgsql
as $$
begin
    if exists (
        select from iiko_import.halving h where h.restaurant_id = of_restaurant and h.pricing = 'OTHER'
    ) then
        perform iiko_import.record_halving(of_restaurant, null);
        perform storefront.rebuild(of_restaurant);
    end if;
end;
$$;

comment on function ordering.reopen_halves is
'Puts withdrawn halves back on sale at once, as on an unchecked till, so that a check can order them.';
