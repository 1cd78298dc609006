\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.owner();
select t.publish(t.dishes());
select t.with_others(variadic t.dishes() || t.dish('Juice', 90) || t.dish('Water', 50) || t.dish('Kvas', 7));
insert into iam.admin_user_role (user_id, role_code)
values ((select min(id) from iam.admin_user), 'ADMIN');

create function t.keyed(key text, call text, who text default 'editor') returns jsonb language sql as $$
    select set_config('request.headers', jsonb_build_object('idempotency-key', key)::text, true);
    select t.request('select * from ' || t.ids(call), who);
$$;
create function t.audited() returns bigint language sql return (select count(*) from platform.audit_log);

create table t.retried (name text);
create function t.retry(call text, who text default 'editor') returns text language plpgsql as $$
declare
    before bigint := t.audited();
    reply jsonb := t.keyed(md5(call), call, who);
    after bigint := t.audited();
    again jsonb := t.keyed(md5(call), call, who);
begin
    insert into t.retried values (split_part(call, '(', 1));
    return is(
        (after > before, again, t.audited())::text, (true, reply, after)::text,
        format('a retry of %s answers the same and changes nothing', split_part(call, '(', 1))
    );
end;
$$;

select t.retry(format($$save_%s(fields => '{"name": "New"}')$$, kind))
from unnest(
    '{category,grid,product,tag,badge,axis,attribute,restaurant_group,launch}'::text[]
) as kind;
select t.retry($$save_option(fields => '{"name": "New", "kind": "TOPPING"}')$$);
select t.retry($$save_promotion(fields => '{"name": "New", "kind": "PERCENT", "percent": 5}')$$);
select t.retry($$save_site_page(fields => '{"name": "New", "text": "About us"}')$$);
select t.retry($$save_attribute_value(fields => '{"name": "New", "attribute_id": <attribute New>}')$$);
select t.retry($$save_axis_value(fields => '{"name": "New", "axis_id": <variant_axis New>}')$$);
select t.retry($$save_group_profile(fields => '{"group_key": "ungrouped"}')$$);
select t.retry(format(
    $$save_grid('{"items": [{"type": "banner"}, {"product_id": <product Tea>}]}', <grid Drinks>, %s)$$,
    t.version('grid', 'Drinks')
));
select t.retry(format('add_variant(<product New>, %s, %L)', t.version('product', 'New'), t.id('Juice')));
select t.retry(format('add_alias(%s, %L)', t.variant_id('Juice'), t.id('Water')));
select t.retry(format('rebind_variant(%s, %L)', t.variant_id('Tea'), t.id('Kvas')));
select t.retry($$create_franchisee(name => 'Kazan')$$);
select t.retry($$save_role('COOK', 'Cook', '{}', false, 0)$$);
select t.retry($$save_preset('poster', 100, 100, 'cover', 50, 50, 0)$$);
select t.retry(format($$create_legal_entity(%s, '{"name": "One"}')$$, min(id))) from franchise.franchisee;
select t.retry($$create_legal_entity(fields => '{"name": "Two"}')$$, 'chain');
select t.retry(format($$hide_product(%s, %s, 'No dough', null, 0)$$, min(id), t.restaurant_id()), 'chain')
from catalog.product
where status = 'PUBLISHED';

select t.with_others(
    variadic t.dishes() || t.dish('Soup', 200, array[t.group('Bread', 0, 1, array[t.modifier('Rye', 10)])])
);
select t.retry(format('rebind_option(<option Ham>, %L, %L)', t.id('Ham'), t.id('Rye')));
select t.retry(format('draft_catalog(%s)', t.restaurant_id()));

create table t.invitation as
select
    attempt,
    t.keyed('invite', $$invite('new@example.com', 'New', '{FRANCHISE_MANAGER}')$$, 'chain') -> 0 as link
from generate_series(1, 2) as attempt;
select results_eq(
    'select user_id, token_hash from iam.link',
    $$select (link ->> 'user_id')::bigint, platform.hash_token(link ->> 'token')
      from t.invitation where attempt = 2$$,
    'a retried invitation gives a working link for the one person'
);
select is_empty(
    $$select from platform.keyed_call c, t.invitation i where strpos(c::text, i.link ->> 'token') > 0$$,
    'and no link is kept'
);

select t.keyed('site', $$add_receiver('{"name": "Site", "url": "https://example.com/hook"}')$$)
from generate_series(1, 2);
select is((select count(*) from notification.receiver), 1::bigint, 'a retried receiver is added once');

select t.keyed('soups', $$save_category(fields => '{"name": "Soup"}')$$);
select throws_ok(
    $$select t.keyed('soups', 'save_category(fields => ''{"name": "Soups"}'')')$$, 'PT409', 'ALREADY_SAVED',
    'a retry that was edited is told that the first attempt was saved'
);
select lives_ok(
    $$select t.keyed('soups', 'create_legal_entity(fields => ''{"name": "Three"}'')', 'chain')$$,
    'each person has keys of their own'
);
select throws_ok(
    $$select t.keyed('pies', 'save_category(fields => ''{}'')')$$,
    'PT422', 'REQUIRED name', 'a call may be refused'
);
select lives_ok(
    $$select t.keyed('pies', 'save_category(fields => ''{"name": "Pies"}'')')$$, 'and its key is still free'
);
select t.keyed(null, $$save_category(fields => '{"name": "Pies"}')$$);
select is(
    (
        select count(*) from catalog.category
        where name = 'Pies'
    ), 2::bigint, 'a call with no key is no repeat'
);

update platform.keyed_call set called_at = now() - interval '8 days'
where idempotency_key <> 'pies';
select platform.on_prune();
select results_eq('select idempotency_key from platform.keyed_call', array['pies'], 'old keys are forgotten');

select set_has(
    $$table t.retried union values ('invite'), ('add_receiver')$$,
    $$select proname::text from pg_proc
      where pronamespace::regnamespace::text in ('api_admin', 'api_franchise') and provolatile = 'v'
          and proname ~ '^(save|create|add|invite|draft|rebind)'$$,
    'every call that creates has been retried here'
);

select finish();
rollback;
