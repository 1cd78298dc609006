\ir ../../support.psql

select t.restaurant();
select t.restaurant('far', 'another chain');
create function t.hire(name text, role text, place text default null) returns void language sql as $$
    with hired as (
        insert into iam.admin_user (email, full_name, franchisee_id)
        values (name || '@example.com', name, (
            select o.franchisee_id from restaurant.restaurant r
            join franchise.connection_owner o on o.connection_id = r.iiko_connection_id where r.slug = place
        ))
        returning id
    )
    insert into iam.admin_user_role (user_id, role_code) select id, role from hired;
$$;
create function t.told(what text) returns text[] language sql
as $$ select array(
    select u.full_name from notification.notice as n inner join iam.admin_user as u on n.user_id = u.id
    where n.type = what
    order by 1
) $$;
create function t.load(dishes jsonb[]) returns void language sql
as $$ select t.import(dishes), t.settle() from generate_series(1, 3) $$;

select t.hire('admin', 'ADMIN');
select t.hire('editor', 'CONTENT_MANAGER');
select t.hire('viewer', 'VIEWER');
select t.hire('owner', 'FRANCHISE_OWNER', 'centre');
select t.hire('manager', 'FRANCHISE_MANAGER', 'centre');
select t.hire('rival', 'FRANCHISE_OWNER', 'far');
select t.hire('former', 'CONTENT_MANAGER');
update iam.admin_user set password_hash = 'set', is_active = full_name <> 'former';
select t.publish(t.dish('Pizza', 500) || t.others());

select t.load(t.others());
select is(t.told('ITEM_MISSING'), '{admin,editor,manager,owner}', 'those who can act are told, once');
select t.load(t.dish('Pizza', 500, extra => '{"name": "Diavola"}') || t.others());
select is(t.told('ITEM_RESTORED'), '{admin,editor,manager,owner}', 'and hear of the return');
select is(t.told('NAME_CHANGED'), '{}', 'a rename only waits in the list');
select t.load(array[t.dish('Pizza', 500)]);
select is(t.told('SUSPICIOUS_SHRINK'), '{admin,owner}', 'a held import goes to those who can accept it');

select t.restaurant('north');
select t.load(t.dish('Pizza', 500) || t.others());
create function t.load_in(place text, dishes jsonb[]) returns void language sql
as $$ select t.import(dishes || t.others(), place), t.settle() from generate_series(1, 3) $$;
create view t.losses as
select
    i.status,
    i.note,
    array(
        select r.slug from catalog.incident_restaurant as x
        inner join restaurant.restaurant as r on x.restaurant_id = r.id
        where x.incident_id = i.id and x.cleared_at is null
        order by r.slug
    ) as places
from catalog.binding_incident as i
where i.ended_at is null
order by i.id;
select t.load_in(place, array[t.dish('Pizza', 500)]) from unnest('{north,far}'::text[]) as place;
select t.load(t.others());
select catalog.dismiss_incidents(array(select id from catalog.binding_incident), 'only here');
delete from notification.notice;
select t.load_in(place, array[t.dish('Tea', 50)]) from unnest('{north,far,centre}'::text[]) as place;
select results_eq(
    'table t.losses',
    $$values ('DISMISSED', 'only here', '{centre}'::text[]), ('OPEN', null, '{far,north}')$$,
    'a dismissal covers only the restaurants that it listed; later ones share an open incident'
);
select is(t.told('ITEM_MISSING'), '{admin,editor,manager,owner,rival}', 'of which staff are told');
select catalog.dismiss_incidents(array(select id from catalog.binding_incident), 'there too');
select t.load_in('far', array[t.dish('Pizza', 500)]);
select t.load_in('far', '{}');
select results_eq(
    $$select places from t.losses where status = 'OPEN'$$, $$values ('{far}'::text[])$$,
    'nor does it cover a restaurant that recovered and lost the dish again'
);

select finish();
rollback;
