\ir ../../support.psql

select t.restaurant();
select t.restaurant('north');
create function t.pizza(id text, price numeric, ham text default 'ham', ham_price numeric default 60)
returns jsonb language sql as $$
    select t.dish('Pizza', price, array[t.group('Extras', 0, 2, array[
        t.modifier('Ham', ham_price, jsonb_build_object('id', t.id(ham)))
    ])], jsonb_build_object('id', t.id(id)))
$$;
create function t.rebind(was text, becomes text) returns void language sql as $$
    select catalog.rebind_variant(v.id, t.id(becomes), null)
    from catalog.product_variant v where v.iiko_dish_id = t.id(was);
    select catalog.rebind_option(b.option_id, t.id(was), t.id(becomes))
    from catalog.option_iiko_binding b where b.modifier_id = t.id(was);
    select t.settle();
$$;
create function t.jumps() returns text[] language sql
return array(
    select format('%s %s %s>%s', i.subject, r.slug, x.details -> 'old_price', x.details -> 'price')
    from catalog.binding_incident as i
    inner join catalog.incident_restaurant as x on i.id = x.incident_id and x.cleared_at is null
    inner join restaurant.restaurant as r on x.restaurant_id = r.id
    where i.type = 'PRICE_JUMP' and i.status = 'OPEN'
    order by 1
);

select t.twice('north', t.pizza('old', 400, 'ham', 50));
select t.publish(t.pizza('old', 290) || t.others());
select t.settle();
savepoint published; -- noqa: PRS

select t.twice('centre', t.pizza('new', 0));
select t.rebind('old', 'new');
select is(t.jumps(), '{Pizza centre 29000>0}', 'a re-created dish is compared with its variant''s price');
select t.twice('north', t.pizza('new', 3, 'ham', 50));
select is(
    t.jumps(), '{Pizza centre 29000>0,Pizza north 40000>300}',
    'and so it is in a restaurant that gets the new id later'
);
select t.twice('centre', t.pizza('new', 300));
select is(t.jumps(), '{Pizza north 40000>300}', 'putting the price right is no second jump');
select catalog.dismiss_incidents(array(select id from catalog.binding_incident), null);
select t.twice('north', t.pizza('new', 4, 'ham', 50));
select is(t.jumps(), '{}', 'an acknowledged price is the new normal');
select t.twice('centre', t.pizza('new', 440));
select t.twice('centre', t.pizza('new', 600));
select is(t.jumps(), '{}', 'the old id''s price counts only once');
select t.twice('centre', t.pizza('old', 290));
select is(t.jumps(), '{Pizza centre 60000>29000}', 'falling back to an alias is compared too');
rollback to published;

select t.twice('centre', t.pizza('old', 290), t.pizza('new', 3));
select is_empty(
    'select catalog.restaurants_with_new_ids()', 'an edit compares no prices while no id has changed'
);
select t.rebind('old', 'new');
select is(t.jumps(), '{Pizza centre 29000>300}', 'the old dish need not be missing');
select catalog.undo_rebind(max(id)) from catalog.rebinding;
select t.settle();
select is(t.jumps(), '{}', 'undoing the rebind ends the jump');
rollback to published;

select t.twice('centre', t.pizza('old', 290, 'new ham', 0));
select t.rebind('ham', 'new ham');
select t.twice('north', t.pizza('old', 400, 'new ham', 500));
select is(t.jumps(), '{Ham centre 6000>0,Ham north 5000>50000}', 'a re-created modifier is compared alike');
select t.twice('centre', t.pizza('old', 290, 'new ham', 65));
select catalog.dismiss_incidents(array(select id from catalog.binding_incident), null);
select t.twice('north', t.pizza('old', 400, 'new ham', 510));
select is(t.jumps(), '{}', 'until it is put right or acknowledged');

select finish();
rollback;
