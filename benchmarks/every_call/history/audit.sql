-- A year of the audit log: edits of products and variants, hidings, restaurants' settings and sign-ins.
-- It comes before the real entries, in its ids as in its times.
create temporary table real_entry on commit drop as select * from platform.audit_log order by id;
truncate platform.audit_log restart identity;

insert into platform.audit_log (
    user_id, actor, action, entity_type, entity_id, diff, ip, request_id, created_at, is_reversible
)
select person.id, person.email, entry.action, entry.entity_type, entry.entity_id, entry.diff, '10.0.0.1',
    md5((n / 2)::text), now() - interval '1 day' - interval '364 days' * (1 - n::float / size.audit), true
from jsonb_to_record(current_setting('bench.size')::jsonb) size (audit integer, restaurants integer)
cross join (select array_agg(id) as products from catalog.product) p
cross join (select array_agg(id) as variants from catalog.product_variant) v
cross join (select array_agg(id order by id) as ids, array_agg(email order by id) as emails from iam.admin_user) u
cross join generate_series(1, size.audit) n
cross join lateral (select 1 + n / 2 % cardinality(u.ids)) turn (place)
cross join lateral (select u.ids[turn.place] as id, u.emails[turn.place] as email) person
cross join lateral (
    select case n / 2 % 8 when 0 then 'CREATE' else 'UPDATE' end as action,
        case n / 2 % 8
            when 0 then 'iam.session' when 1 then 'catalog.product_variant' when 2 then 'restaurant.restaurant'
            when 3 then 'ordering.restaurant_setting' else 'catalog.product'
        end as entity_type,
        case n / 2 % 8
            when 0 then md5(n::text)::uuid::text
            when 1 then v.variants[1 + abs(hashint4(n) % cardinality(v.variants))]::text
            when 2 then (1 + abs(hashint4(n) % size.restaurants))::text
            when 3 then (1 + abs(hashint4(n) % size.restaurants))::text
            else p.products[1 + abs(hashint4(n) % cardinality(p.products))]::text
        end as entity_id,
        case n / 2 % 8
            when 0 then jsonb_build_object('user_id', jsonb_build_object('before', null, 'after', person.id))
            when 1 then jsonb_build_object('name', jsonb_build_object('before', n::text, 'after', null))
            when 2 then jsonb_build_object('address', jsonb_build_object('before', n::text, 'after', (n + 1)::text))
            when 3 then jsonb_build_object('lead_minutes', jsonb_build_object('before', 30, 'after', 45))
            else jsonb_build_object('subtitle', jsonb_build_object('before', md5(n::text), 'after', null))
        end as diff
) entry
order by n;

insert into platform.audit_log (
    user_id, actor, action, entity_type, entity_id, diff, ip, request_id, created_at, is_reversible
)
select user_id, actor, action, entity_type, entity_id, diff, ip, request_id, created_at, is_reversible
from real_entry order by id;
