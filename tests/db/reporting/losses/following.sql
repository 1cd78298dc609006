-- From a real stop and a real incident to the list, by the tick.
\ir history.psql

select t.configure('{"hours": null}');
select t.terms();

create function t.after(gap interval) returns text[] language sql as $$
    select t.settle();
    update storefront.off_sale_period set began_at = began_at - gap, ended_at = ended_at - gap;
    update reporting.loss_progress set estimated_until = estimated_until - gap;
    update catalog.incident_restaurant set since = since - gap;
    select reporting.on_tick();
    select t.settle();
    select array(
        select concat_ws(
            ' ', l.kind, l.dish, round(l.seconds / 60.0), i.type, case when l.ended_at is null then 'goes on' end
        )
        from reporting.loss l left join catalog.binding_incident i on i.id = l.incident_id order by l.id
    );
$$;

select t.stop('{"Soup": 0}');
select is(t.after('1 minute'), '{"STOP Soup 1 goes on"}', 'a stop is listed by the next tick');
select is(t.after('30 minutes'), '{"STOP Soup 1 goes on"}', 'it is then left alone');
select is(t.after('31 minutes'), '{"STOP Soup 62 goes on"}', 'for an hour');
select t.after('8 minutes');
select t.stop('{}');
select is(t.after('1 minute'), '{"STOP Soup 70"}', 'or until it ends');

create function t.bowl(base text) returns jsonb language sql
return t.dish('Bowl', 400, array[t.group('Base', 1, 1, array[t.modifier(base, 0)])]);

select t.publish(array[t.pizza(), t.dish('Soup', 300), t.dish('Tea', 90), t.bowl('Rice')] || t.others());
select t.twice('centre', t.pizza(), t.dish('Soup', 300), t.bowl('Rice'));
select is((t.after('10 minutes'))[2:], '{}', 'an incident costs nothing while its dish sells on');
select t.pass('4 days');
select storefront.rebuild(t.restaurant_id());
select is(
    (t.after('5 minutes'))[2:], '{"INCIDENT Tea 5 ITEM_MISSING goes on"}', 'and is named once it is off sale'
);

select t.twice('centre', t.pizza(), t.dish('Soup', 300), t.bowl('Noodles'));
select is(
    (t.after('5 minutes'))[3:], '{"INCIDENT Bowl 5 ITEM_MISSING goes on"}',
    'so is the incident of a modifier that a dish requires'
);

select finish();
rollback;
