\ir ../../support.psql

create function t.soup(description text) returns jsonb language sql
return t.dish('Soup', 300, extra => jsonb_build_object(
    'description', description, 'nutrition', '{"energy": 80}'::jsonb,
    'category', '{"id": "soups", "name": "Soups"}'::jsonb,
    'accountingGroup', jsonb_build_object('id', t.id('Hot'))
));

create view t.binding as
select * from catalog.variant_binding
where bound_snapshot ->> 'name' = 'Soup';

select t.restaurant();
select t.publish(t.soup('Beetroot') || t.others());
select results_eq(
    $$select s ->> 'description', s -> 'nutrition', s -> 'category_ids', (s ->> 'accounting_group_id')::uuid
    from (select bound_snapshot from t.binding) b (s)$$,
    $$values ('Beetroot', '{"energy": 80}'::jsonb, '["soups"]'::jsonb, t.id('Hot'))$$,
    'a binding keeps its dish''s description, nutrition and categories'
);

update catalog.variant_binding
set
    last_seen_snapshot
    = last_seen_snapshot - '{description,nutrition,category_ids,accounting_group_id}'::text[];
select t.with_others(t.soup('Beetroot'), t.dish('Tea', 90));
select t.settle();
select is(last_seen_snapshot, bound_snapshot, 'a snapshot without them gains them at an import')
from t.binding;
select is_empty('table catalog.binding_incident', 'which is no incident');

select finish();
rollback;
