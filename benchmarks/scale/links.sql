do $$
declare
    stride bigint := current_setting('bench.stride');
    columns text := (
        select string_agg(quote_ident(a.attname), ', ') from pg_attribute a
        where a.attrelid = 'iiko_import.imported_dish_modifier'::regclass and a.attnum > 0
            and a.attname not in ('id', 'imported_dish_id', 'imported_modifier_id')
    );
    shift bigint;
begin
    create temporary table original on commit drop as
    select * from iiko_import.imported_dish_modifier
    where imported_dish_id < stride and imported_dish_id % current_setting('bench.thinning')::integer = 0
    order by imported_dish_id, imported_modifier_id;

    for shift in
        select r.id * stride from restaurant.restaurant r
        where r.id > (select max(l.imported_dish_id) / stride from iiko_import.imported_dish_modifier l)
            and r.id > 1
        order by r.id
    loop
        execute format(
            'insert into iiko_import.imported_dish_modifier (id, imported_dish_id, imported_modifier_id, %1$s)
             overriding system value
             select id + $1, imported_dish_id + $1, imported_modifier_id + $1, %1$s from original', columns
        ) using shift;
    end loop;
end;
$$;
