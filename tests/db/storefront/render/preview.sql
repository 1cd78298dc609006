\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.owner();
select t.publish(t.dishes());
select t.bulk('{Tea}', '{"status": "DRAFT"}');
select t.served();

create function t.preview(what text, argument text, with_drafts boolean default null)
returns jsonb language sql
return t.request(format(
    'select preview_%s(%s, %L%s) as reply', what, t.restaurant_id(), argument, ', ' || with_drafts
)) #> '{0,reply}';
create function t.two(dish text) returns text language sql
return format('[{"variant_id": %s, "quantity": 2}]', t.variant_id(dish));

select is(t.preview('product', 'tea') #>> '{product,name}', 'Tea', 'a preview opens a draft');
select is(t.preview('search', 'tea') #>> '{0,name}', 'Tea', 'finds it');
select is(t.preview('quote', t.two('Tea')) -> 'total', '20000', 'and prices it');
select throws_ok(
    $$select t.preview('product', 'tea', false)$$, 'PT404', 'UNKNOWN_PRODUCT slug', 'drafts can be left out'
);
select is(t.preview('search', 'tea', false), '[]', 'of a search too');

select throws_ok($$select t.product_page('tea')$$, 'PT404', null, 'a guest opens no draft');
select is(t.search('tea'), '[]', 'finds none');
select throws_ok(
    $$select api_storefront.quote('centre', t.two('Tea')::jsonb, false)$$, 'PT422', null, 'and prices none'
);
select is_empty(
    $$select p.oid::regprocedure, role
      from pg_proc p, unnest('{vitrina_anon,vitrina_guest,vitrina_franchise}'::text[]) role
      where p.proname ~ '^preview_(menu|product|search|quote)$'
          and has_function_privilege(role, p.oid, 'execute')$$,
    'only head office may call a preview'
);

-- A number stands for an option set only within one reply.
create function t.unnumbered(page jsonb) returns jsonb language sql
return page #- '{option_sets,0,id}' #- '{product,variants,0,option_set_id}';

create table t.on_site as
select
    t.unnumbered(t.product_page('hawaii')) as product,
    t.search('hawaii') as found,
    api_storefront.quote('centre', t.two('Hawaii')::jsonb, false)::jsonb as quote;
update restaurant.restaurant set status = 'DISABLED';
select results_eq(
    $$select t.unnumbered(t.preview('product', 'hawaii')), t.preview('search', 'hawaii'),
        t.preview('quote', t.two('Hawaii'))$$,
    'table t.on_site', 'a restaurant that is off is previewed as its site would answer'
);

select finish();
rollback;
