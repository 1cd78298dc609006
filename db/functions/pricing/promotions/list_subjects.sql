create function pricing.list_subjects()
returns jsonb
language sql stable security definer
set search_path = ''
as $$
    select jsonb_build_object(
        'products', array(
            select jsonb_build_object('id', p.id, 'name', p.name, 'variants', array(
                select jsonb_build_object('id', v.id, 'name', coalesce(v.name, o.name))
                from catalog.product_variant v
                left join catalog.variant_option o on o.id = v.variant_option_id
                where v.product_id = p.id order by v.position, v.id
            ))
            from catalog.product p
            where p.status = 'PUBLISHED' or platform.may('catalog.read') order by p.name, p.id
        ),
        'categories', array(
            select jsonb_build_object('id', c.id, 'name', c.name) from catalog.category c
            where c.enabled or platform.may('catalog.read') order by c.name, c.id
        ),
        'tags', array(
            select jsonb_build_object('id', t.id, 'name', t.name) from catalog.tag t order by t.name
        ),
        'cities', array(
            select distinct p.city from pricing.place p
            where p.city is not null and platform.is_in_scope(p.franchisee_id) order by 1
        )
    );
$$;

comment on function pricing.list_subjects is 'What the person acting may name in a promotion.';

grant execute on function pricing.list_subjects to vitrina_staff;
