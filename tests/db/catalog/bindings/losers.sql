\ir ../../support.psql
\ir ../office.psql

select t.restaurant();
select t.restaurant('north');
create function t.pizza(name text, id text, variadic hams text[]) returns jsonb language sql
return t.dish(name, 500, array[t.group('Extras', 0, 2, array(
    select t.modifier(ham, 60) from unnest(hams) as ham
))], jsonb_build_object('id', t.id(id)));
create function t.names(losers jsonb) returns jsonb language sql
return jsonb_path_query_array(losers, '$[*].restaurant_name');
create function t.undo() returns jsonb language sql
return t.names(t.request(format(
    'select * from undo_rebind(rebinding_id => %s)', (select max(r.id) from catalog.rebinding as r)
)));
create function t.bind(variadic hams text[]) returns jsonb language sql
return t.names(t.call(
    'save_option',
    jsonb_build_object('modifier_ids', array(select t.id(ham) from unnest(hams) as ham))::text,
    t.row_id('option', 'Ham'), t.version('option', 'Ham')
) #> '{0,lost_in}');

select t.publish(array[t.pizza('Pizza', 'old', 'Ham'), t.pizza('Pie', 'pie', 'Ham')] || t.others());
select t.twice('north', t.pizza('Pizza', 'old', 'Ham'), t.pizza('Pizza', 'new', 'New ham'));
savepoint imported; -- noqa: PRS

select catalog.rebind_variant(t.variant_id('old')::bigint, t.id('new'), null);
savepoint rebound; -- noqa: PRS
select is(t.undo(), '[]', 'undoing a rebind costs nothing where the old dish is live');
rollback to rebound;
select t.restaurant('south');
select t.twice('south', t.pizza('Pizza', 'new', 'Ham'));
select t.twice('north', t.pizza('Pizza', 'new', 'Ham'));
select is(t.undo(), '["north", "south"]', 'it names those where the old dish is missing or never was');
select is(t.product('Pizza', 'south'), null, 'which do lose it');
rollback to imported;

select t.twice('north', t.pizza('Pizza', 'old', 'New ham'));
select is(t.bind('Ham', 'New ham'), '[]', 'adding a modifier to an option costs nothing');
savepoint bound; -- noqa: PRS
select is(t.bind('Ham'), '["north"]', 'removing one names the restaurants that have no other');
select is(t.served('north') -> 'options', '[]', 'which do lose the option');
rollback to bound;
select is(t.bind('New ham'), '["centre"]', 'but not one where it had left the menu already');
rollback to bound;
select t.twice('north', t.pizza('Pizza', 'old', 'Ham', 'New ham'));
select is(t.bind('Ham'), '[]', 'nor one where another serves the same dishes');
rollback to bound;
select t.twice('north', t.pizza('Pizza', 'old', 'Ham'), t.pizza('Pie', 'pie', 'New ham'));
select is(t.bind('Ham'), '["north"]', 'a modifier of another dish does not stand in');
rollback to imported;

select t.twice('north', t.pizza('Pizza', 'old', 'New ham'));
select catalog.rebind_option(t.row_id('option', 'Ham')::bigint, t.id('Ham'), t.id('New ham'));
select is(t.undo(), '["north"]', 'undoing an option''s rebind names those that had only the new modifier');
set local track_functions = 'all';
create function t.searches() returns bigint language sql
return coalesce(pg_stat_get_xact_function_calls('catalog.restaurants_losing_option'::regproc), 0);
select t.bind('Ham', 'New ham');
select catalog.rebind_option(t.row_id('option', 'Ham')::bigint, t.id('Ham'), t.id('New ham'));
select is(t.undo(), '[]', 'and none if the option had that modifier before, and so keeps it');
select t.call('save_option', '{"color": "#c33"}', t.row_id('option', 'Ham'), t.version('option', 'Ham'));
select is(t.searches(), 0::bigint, 'no restaurant is searched by an edit that unbinds nothing');
select t.bind('Ham');
select is(t.searches(), 1::bigint, 'and one that unbinds searches once');

select finish();
rollback;
