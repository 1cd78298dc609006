create function catalog.set_product_status(product_ids bigint[], wanted catalog.product_status)
returns void
language plpgsql
as $$
declare
    changed_ids bigint[];
begin
    with changed as (
        update catalog.product p set status = wanted where p.id = any(product_ids) and p.status <> wanted
        returning p.id
    )
    select array_agg(c.id) into changed_ids from changed c;

    perform catalog.refuse_blockers('NOT_PUBLISHABLE.checklist', jsonb_agg(b order by b.product_id, b.rule))
    from catalog.find_blockers(changed_ids) b where wanted = 'PUBLISHED';
end;
$$;

comment on function catalog.set_product_status is
'Publishes, unpublishes or archives all of these products, or none.';

grant execute on function catalog.set_product_status to vitrina_admin;
