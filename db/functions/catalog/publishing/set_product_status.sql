create function catalog.set_product_status(product_ids bigint[], wanted catalog.product_status)
returns void
language plpgsql
as $$
declare
    changed_ids bigint[];
    blockers jsonb;
begin
    with changed as (
        update catalog.product p set status = wanted where p.id = any(product_ids) and p.status <> wanted
        returning p.id
    )
    select array_agg(c.id) into changed_ids from changed c;

    select jsonb_agg(jsonb_strip_nulls(to_jsonb(b)) order by b.product_id, b.rule) into blockers
    from catalog.find_blockers(changed_ids) b where wanted = 'PUBLISHED';
    if blockers is not null then
        perform platform.refuse(
            422, 'NOT_PUBLISHABLE.checklist', details => catalog.blockers_with_names(blockers)
        );
    end if;
end;
$$;

comment on function catalog.set_product_status is
'Publishes, unpublishes or archives all of these products, or none.';

grant execute on function catalog.set_product_status to vitrina_admin;
