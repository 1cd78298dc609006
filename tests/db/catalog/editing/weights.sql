\ir ../../support.psql
\ir ../office.psql
\ir ../../pricing/weights.psql

select t.restaurant();
select t.publish(array[t.kebab()]);

create function t.limits(fields text) returns text language sql as $$
    select t.edit_variant('Kebab', ('{"min_quantity": null, "quantity_step": null}' || fields::jsonb)::text);
    select concat_ws(' ', s -> 'min', s -> 'step')
    from jsonb_path_query(t.served(), '$.products[0].variants[0].sold_by') s
    where s = t.request('select sold_by from variants') #> '{0,sold_by}';
$$;

select is(t.limits('{"min_quantity": 0.5, "quantity_step": 0.25}'), '0.5 0.25', 'staff set both');
select is(t.limits('{"quantity_step": 0.25}'), '0.5 0.25', 'the default minimum is a whole number of steps');
select is(t.limits('{"min_quantity": 0.25}'), '0.25 0.05', 'and the default step fits the minimum');

select throws_ok(format('select t.limits(%L)', fields), 'PT422', 'INVALID_VALUE ' || field, fields)
from (
    values
    ('{"min_quantity": 300}', 'min_quantity'), ('{"min_quantity": "NaN"}', 'min_quantity'),
    ('{"quantity_step": 0}', 'quantity_step'),
    ('{"min_quantity": 0.25, "quantity_step": 0.1}', 'quantity_step')
) as wrong (fields, field);

select finish();
rollback;
