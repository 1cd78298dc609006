\ir ../launches.psql

create function t.pizzas() returns text[] language sql
return array(
    select coalesce(p.name, i.title)
    from catalog.category as c
    inner join catalog.grid_item as i on c.grid_id = i.grid_id
    left join catalog.grid_product_item as g on i.id = g.grid_item_id
    left join catalog.product as p on g.product_id = p.id
    where c.name = 'Pizza'
    order by i.position
);

-- Every row that is not a launch's own, and every queued message that is not about one.
create function t.outside() returns setof text language plpgsql as $$
declare
    name text;
begin
    for name in
        select c.oid::regclass from pg_class c
        where c.relkind = 'r'
            and c.relnamespace::regnamespace::text !~ '^(pg_.*|information_schema|launch|t|public|cron)$'
    loop
        return query execute format(
            $sql$select %L || r::text from %1$s r where r::text !~ 'launch[._]'$sql$, name
        );
    end loop;
end;
$$;

select t.plan('Spring', '1 day');
select t.catch_up();
create table t.before as select t.outside() as fields;
select t.add_soup('Spring');
select t.edit_inside('Spring', 'Tea', '{"slug": "green-tea"}');
select
    t.inside('Spring', 'save_grid', jsonb_build_object(
        'grid_id', g.id, 'version', g.version, 'fields', jsonb_build_object(
            'items', '[{"type": "card", "title": "News"}]' || (
                select jsonb_agg(jsonb_build_object('id', i.id) order by i.position)
                from catalog.grid_item as i
                where i.grid_id = g.id
            )
        )
    )::text)
from catalog.grid as g inner join catalog.category as c on g.id = c.grid_id
where c.name = 'Pizza';
select t.set_status('Spring', 'SCHEDULED');
select t.shown('Spring');
select launch.on_rehearsal_due();
select bag_eq(
    'select t.outside()', 'select fields from t.before',
    'editing, scheduling and rehearsing a launch write no row and send no event of the live site'
);

select t.bulk('{Hawaii}', '{"status": "ARCHIVED", "remove_category_ids": [<category Pizza>]}');
select t.wait('1 day');
select is(t.pizzas(), '{News,Pepperoni}', 'a launch starts although a cell that it only shifts has gone');

select finish();
rollback;
