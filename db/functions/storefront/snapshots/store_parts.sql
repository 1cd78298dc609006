create function storefront.store_parts(of_restaurant bigint, parts storefront.menu_part[])
returns void
language plpgsql
as $$
begin
    delete from storefront.menu_part p
    where p.restaurant_id = of_restaurant and p not in (select x from unnest(parts) x);
    insert into storefront.menu_part select * from unnest(parts) on conflict do nothing;
end;
$$;

comment on function storefront.store_parts is
'Keeps the parts of a restaurant''s product pages, writing only those that changed.';
