\ir ../../media/files.psql

select t.restaurant();
select t.publish(array[t.dish('Pie', 5)]);
select t.render(t.store('main', 1200, 700));
select t.render(t.store('own', 800, 640));
update media.file set color = null;
select t.give('pie', t.image('main'));

create function t.cell(cell_size text) returns jsonb language sql as $$
    update catalog.grid_item set size = cell_size;
    select t.commit();
    select t.menu() #> '{categories,0,grid,0,image}';
$$;

select is(
    t.cell('2x1'), media.render_picture(t.file('main'), '{wide}', 'Pie'),
    'a wide cell with no picture of its own shows the main image in its shape'
);
select is(t.cell('full') #>> '{presets,banner,width}', '1200', 'so does a full one');
select is(t.cell('full') -> 'color', 'null', 'a transparent picture''s color is null there too');
select is(t.cell('2x2'), null, 'a square cell does not repeat the product''s images');

select t.cell('2x1');
select t.give('pie', t.image('own'));
select is(t.shown('$.categories.grid[0].image'), '{wide}', 'the cell follows a new main image');
select is(t.cell('full'), null, 'a main image too small for the cell is left out');
update catalog.grid_item set image_id = t.file('main');
select is(
    t.cell('2x1'), media.render_picture(t.file('main'), '{wide}', null), 'the item''s own picture wins'
);

select finish();
rollback;
