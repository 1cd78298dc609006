create function catalog.never_published_drafts(of_restaurant bigint)
returns bigint[]
language sql stable
as $$
    -- One that has been published before is a draft because a person made it so.
    select array(
        select p.id from catalog.product p join catalog.drafted_product made on made.product_id = p.id
        left join catalog.product_variant v on v.product_id = p.id
        left join catalog.resolved_variant r on r.variant_id = v.id and r.restaurant_id = of_restaurant
        where p.status = 'DRAFT' and p.published_at is null
        group by p.id having count(r.id) > 0 or count(v.id) = 0
    );
$$;

comment on function catalog.never_published_drafts is
'The products that were drafted from a restaurant''s dishes, and have never been published.';

grant execute on function catalog.never_published_drafts to vitrina_admin;
