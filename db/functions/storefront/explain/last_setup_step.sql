create function storefront.last_setup_step(so_far catalog.setup_step)
returns catalog.setup_step
language plpgsql stable
as $$
declare
    answer catalog.setup_step := so_far;
begin
    select count(*) into answer.products_on_sale
    from storefront.list_product_statuses(so_far.restaurant_id) p where p.is_on_sale;

    -- Stops and hours may empty a menu for a while, and that does not bring the guide back.
    if answer.products_on_sale = 0 and not platform.is_in_scope(null) and not exists (
        select from restaurant.restaurant r, storefront.list_product_statuses(r.id) p
        where r.status <> 'DRAFT' and p.variants @? '$[*] ? (@.price != null)'
    ) then
        answer.step := 'CATALOG';
    end if;
    return answer;
end;
$$;

comment on function storefront.last_setup_step is
'DONE, with how much is on sale; or CATALOG for a franchisee none of whose dishes is a published product.';

grant execute on function storefront.last_setup_step to vitrina_staff;
