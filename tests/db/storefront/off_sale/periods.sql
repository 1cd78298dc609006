\ir ../../support.psql

select t.restaurant();
select t.publish(array[
    t.dish('Pizza', 500), t.dish('Tea', 90),
    t.dish('Bowl', 400, array[t.group('Base', 1, 1, array[t.modifier('Rice', 0)])])
] || t.others());

create function t.periods() returns text[] language sql as $$
    select t.settle();
    select array(
        select concat_ws(' ', x.name, p.cause, case when isfinite(p.ended_at) then 'ended' end)
        from storefront.off_sale_period p join catalog.product_variant v on v.id = p.variant_id
        join catalog.product x on x.id = v.product_id
        order by p.id
    );
$$;

create function t.product_id(dish text) returns bigint language sql
as $$ select p.id from catalog.product p where p.name = dish $$;

select is(t.periods(), '{}', 'what is on sale has no period');

select t.stop('{"Pizza": 0, "Tea": 3}');
select is(t.periods(), '{"Pizza STOPPED"}', 'a stop begins one, and a balance does not');
select t.stop('{}');
select is(t.periods(), '{"Pizza STOPPED ended"}', 'lifting the stop ends it');
select t.stop('{"Pizza": 0}');
select is(t.periods(), '{"Pizza STOPPED"}', 'a stop that is back at once continues it');

select t.stop('{}');
select t.settle();
update storefront.off_sale_period
set began_at = now() - interval '1 hour', ended_at = now() - interval '6 minutes';
select t.stop('{"Pizza": 0}');
select is(t.periods(), '{"Pizza STOPPED ended","Pizza STOPPED"}', 'one that is back later begins another');

select catalog.hide_product(t.product_id('Pizza'), t.restaurant_id(), 'The oven is broken', null);
select is(
    (t.periods())[2:], '{"Pizza STOPPED ended","Pizza HIDDEN_HERE"}', 'a dish has one cause at a time'
);

select t.stop('{"Rice": 0}');
select is((t.periods())[4:], '{"Bowl REQUIRED_GROUP_EMPTY"}', 'a stopped modifier counts where it is needed');

select catalog.set_product_status(array[t.product_id('Tea')], 'DRAFT');
select is((t.periods())[5:], '{"Tea WITHDRAWN"}', 'what the chain takes off sale is told apart');

delete from storefront.off_sale_period
where cause = 'WITHDRAWN';
select t.stop('{"Rice": 0, "Tea": 0}');
select is((t.periods())[5:], '{}', 'a draft that stays one has no period, even when it is stopped');

select is(storefront.off_sale_cause('{OUT_OF_HOURS}'), null, 'a dish''s own hours are no loss');

select finish();
rollback;
