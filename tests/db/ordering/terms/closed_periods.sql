\ir ../orders.psql

create function t.periods() returns text[] language sql as $$
    select ordering.track_closures();
    select array(
        select concat_ws(' ', p.cause, case when isfinite(p.ended_at) then 'ended' end)
        from ordering.closed_period p order by p.id
    );
$$;

select t.configure('{"is_enabled": true}');
select t.terms();
select is(t.periods(), '{}', 'a restaurant that takes orders has no period');

select ordering.pause(t.restaurant_id(), 30);
select is(t.periods(), '{PAUSED}', 'a pause begins one');
select is(t.periods(), '{PAUSED}', 'only one');
select ordering.pause(t.restaurant_id(), 0);
select is(t.periods(), '{"PAUSED ended"}', 'resuming ends it');
select ordering.pause(t.restaurant_id(), 30);
select is(t.periods(), '{PAUSED}', 'a pause that is back at once continues it');

select ordering.pause(t.restaurant_id(), 0);
update iiko_import.connection_state set is_iiko_down = true;
select is(t.periods(), '{"PAUSED ended",IIKO_DOWN}', 'another cause is another period');

update ordering.restaurant_setting set hours = '[]';
select is(t.periods(), '{"PAUSED ended","IIKO_DOWN ended"}', 'planned hours are no closure');

select finish();
rollback;
