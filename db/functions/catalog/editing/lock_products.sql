create function catalog.lock_products(product_ids bigint[], versions integer[])
returns void
language sql
as $$
    select catalog.begin_edit();
    select platform.invalid('versions', 'REQUIRED.versions')
    where cardinality(versions) is distinct from cardinality(product_ids)
        or exists (select from unnest(versions) v where v is null);
    select platform.refuse(409, 'STALE_VERSION.products', 'versions', details => jsonb_agg(jsonb_build_object(
        'product_id', p.id, 'product', p.name, 'version', p.version,
        'message', platform.say('STALE_VERSION.record')
    ) order by p.id))
    from unnest(product_ids, versions) seen (id, version)
    join catalog.product p on p.id = seen.id and p.version <> seen.version
    having count(*) > 0;
$$;

comment on function catalog.lock_products is
'Begins an edit, or names each product that has another version.';

grant execute on function catalog.lock_products to vitrina_admin;
