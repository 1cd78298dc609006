create function catalog.show_product(hidden_id bigint, place_id bigint)
returns void
language plpgsql
as $$
begin
    -- Row security lets a franchisee lift only its own.
    delete from catalog.product_visibility v where (v.product_id, v.restaurant_id) = (hidden_id, place_id);
    if exists (select from catalog.hiding h where (h.product_id, h.restaurant_id) = (hidden_id, place_id))
        and not found then
        perform platform.refuse(409, 'HIDDEN_BY_HEAD_OFFICE.product');
    end if;
end;
$$;

comment on function catalog.show_product is 'Ends the hiding that the caller may end.';

grant execute on function catalog.show_product to vitrina_staff;
