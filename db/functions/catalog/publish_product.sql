create function catalog.publish_product(product_id bigint)
returns catalog.product
language plpgsql
as $$
declare
    product catalog.product;
    blockers jsonb;
begin
    update catalog.product p set status = 'PUBLISHED' where p.id = product_id
    returning p.* into strict product;

    blockers := catalog.publication_blockers(product_id);
    if blockers <> '[]' then
        raise sqlstate 'PT422' using message = 'NOT_PUBLISHABLE', detail = blockers;
    end if;
    return product;
end;
$$;

comment on function catalog.publish_product is 'Publishes a product, or lists what prevents it.';
