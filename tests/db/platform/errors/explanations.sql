\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.restaurant('north');
select t.restaurant('kazan', 'rival');
select t.owner();
select t.publish(t.dishes());
select t.add('tag', '{"name": "Spicy"}');
select t.add('tag', '{"name": "Mild"}');
select t.add('axis', '{"name": "Crust"}');
select t.add('axis_value', '{"name": "Deep", "axis_id": <variant_axis Crust>}');
select t.edit_variant(dish, '{"variant_option_id": <variant_option Deep>}')
from unnest('{Tea,Hawaii}'::text[]) as dish;
create table t.gone as select t.row_id('tag', 'Mild') as id;
select t.remove('tag', 'Mild');

-- A refusal as "CODE field: explanation".
create function t.refusal(attempt text) returns text language plpgsql as $$
declare
    explanation text;
begin
    execute 'select ' || attempt;
    return 'it was not refused';
exception when others then
    get stacked diagnostics explanation = pg_exception_detail;
    return sqlerrm || ': ' || explanation;
end;
$$;
create function t.change_centre(changes text) returns jsonb language sql
return t.request(
    format('select update_restaurant(id, version, %L) from restaurants where slug = ''centre''', changes),
    'chain'
);

select is(t.refusal(attempt), expected, expected)
from (
    values
    (
        $$t.change_centre('{"latitude": 91}')$$, 'INVALID_VALUE latitude: A latitude is from -90 to 90.'
    ),
    (
        $$t.change_centre('{"slug": "north"}')$$,
        'ALREADY_EXISTS slug: Two restaurants cannot share an address on the site. It is taken by "north".'
    ),
    (
        $$t.change_centre('{"slug": "kazan"}')$$,
        'ALREADY_EXISTS slug: Two restaurants cannot share an address on the site.'
    ),
    (
        $$t.add('axis_value', '{"name": "deep", "axis_id": <variant_axis Crust>}')$$,
        'ALREADY_EXISTS code: Two values of one axis cannot share a code. It is taken by "Deep".'
    ),
    (
        $$t.edit('grid', 'Drinks', '{"items": [{"type": "card", "link": "example.com"}]}')$$,
        'INVALID_VALUE items.0.link: A link starts with https://, http:// or a single /, and has no spaces.'
    ),
    (
        $$t.edit('product', 'Tea', format('{"tag_ids": [%s]}', id)) from t.gone$$,
        'NOT_FOUND tag_ids: The tag "Mild" has been deleted.'
    ),
    ($$t.call('delete_tag', id, '0') from t.gone$$, 'NOT_FOUND: The tag "Mild" has been deleted.'),
    (
        $$iam.save_role('NEW', 'New', '{catalog.read,catalog.eat}', false)$$,
        'INVALID_VALUE permissions: There is no permission "catalog.eat".'
    ),
    (
        $$iam.save_role('NEW', 'New', '{catalog.write}', true)$$,
        'INVALID_VALUE permissions: '
        'The permission "catalog.write" is head office''s alone, and this role is for franchisees.'
    ),
    ($$iam.delete_role('NEW')$$, 'NOT_FOUND code: There is no role "NEW".'),
    ($$t.edit('product', 'Tea', '{"badge_ids": [2]}')$$, 'NOT_FOUND badge_ids: There is no badge 2.'),
    (
        $$t.edit('product', 'Tea', '{"primary_category_id": 0}')$$,
        'NOT_FOUND primary_category_id: There is no category 0.'
    ),
    (
        $$t.remove('grid', 'Drinks')$$,
        'IN_USE: A grid cannot be deleted while a category shows it. It is used by "Drinks".'
    ),
    (
        $$t.call('delete_axis', t.row_id('variant_axis', 'Crust'), t.version('variant_axis', 'Crust'))$$,
        'IN_USE: A value or its axis cannot be deleted while a variant has it. '
        'It is used by "Hawaii" and 1 more.'
    )
) as refused (attempt, expected);

select
    is(
        t.refusal(format(
            $$t.request('select platform.refuse_absent(404, ''catalog.tag'', %s)', 'chain')$$, id
        )),
        format('NOT_FOUND: There is no tag %s.', id),
        'a deleted name is told only to head office'
    )
from t.gone;

select finish();
rollback;
