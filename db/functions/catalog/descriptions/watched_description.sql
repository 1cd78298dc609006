create view catalog.watched_description with (security_invoker) as
select
    r.restaurant_id,
    r.variant_id,
    v.product_id,
    r.description,
    c.description as checked,
    c.variant_id is not null as is_checked,
    case
        when c.variant_id is null or coalesce(r.description, '') = coalesce(c.description, '') then false
        else catalog.ingredients_of(r.description) not in (
            '', catalog.ingredients_of(c.description),
            catalog.ingredients_of(coalesce(p.composition, p.description))
        )
    end as has_changed
from catalog.product as p
inner join catalog.product_variant as v on p.id = v.product_id
inner join catalog.resolved_variant as r on v.id = r.variant_id
left join catalog.checked_description as c
    on (r.restaurant_id, r.variant_id) = (c.restaurant_id, c.variant_id)
where coalesce(p.composition, p.description) is not null;

comment on view catalog.watched_description is
'iiko''s descriptions behind text that a person wrote, and whether each says something new in substance.';

grant select on table catalog.watched_description to vitrina_admin;
