\ir ../promotions.psql

update restaurant.restaurant set timezone = 'Asia/Vladivostok', city = 'Владивосток';
select t.restaurant('other', 'other chain');
update restaurant.restaurant set city = 'Орёл'
where slug = 'other';

create function t.at(moment text) returns text language sql
return t.why('CODE', jsonb_build_object('moment', moment::timestamp at time zone 'Asia/Vladivostok'));

select t.promote('P', '{"percent": 10, "code": "CODE", "starts_at": "2090-01-02", "ends_at": "2090-01-09"}');
select is(
    array[t.at('2090-01-01 23:59'), t.at('2090-01-02 00:00'), t.at('2090-01-09 23:59'), t.at('2090-01-10')],
    '{NOT_STARTED,applied,applied,ENDED}', 'dates are local, and include the last day'
);
select t.promote('P', '{"hours": [{"days": [7], "from": "22:00", "to": "02:00"}]}');
select is(
    array[
        t.at('2090-01-08 21:59'), t.at('2090-01-08 22:00'), t.at('2090-01-09 01:59'), t.at('2090-01-09 02:00')
    ],
    '{OUT_OF_HOURS,applied,applied,OUT_OF_HOURS}', 'so are hours, which may run from Sunday into Monday'
);

select t.promote('P', '{"hours": null, "starts_at": null, "service": "pickup"}');
select is(
    array[t.why('CODE'), t.why('CODE', '{"service": "PICKUP"}')], '{PICKUP_ONLY,applied}',
    'a promotion for pickup needs the quote to say so'
);

select t.promote('P', '{"service": null, "cities": [" орел "]}');
select is(t.why('CODE'), 'OTHER_RESTAURANT', 'a promotion may be for a city');
update restaurant.restaurant set city = 'Орёл';
select t.settle();
select is(t.why('CODE'), 'applied', 'and follows a restaurant into it');
select
    t.promote(
        'P', jsonb_build_object('cities', '[]'::jsonb, 'restaurant_ids', array[t.restaurant_id('other')])
    );
select is(t.why('CODE'), 'OTHER_RESTAURANT', 'or for chosen restaurants');

select t.promote('P', '{"restaurant_ids": [], "min_total": 50001}');
select is(
    t.quoted(t.line('Pizza'), '{"promo_code": "CODE"}') -> 'promo_code' ->> 'amount_left', '1',
    'a refused code says how much the cart lacks'
);
select t.promote('P', '{"min_total": 50000, "enabled": false}');
select is(t.why('CODE'), 'DISABLED', 'one that is off applies to nobody');
select t.promote('P', '{"enabled": true}' || t.dishes('Soup'));
select is(t.why('CODE'), 'NO_DISHES', 'a code says when its dishes are missing');

select t.only('Birthday', '{"percent": 10, "code": "BDAY", "birthday_days": 3}');
select is(
    array[t.why('BDAY'), t.why('BDAY', t.me())],
    '{applied,NOT_BIRTHDAY}',
    'a stranger''s birthday is believed, and a guest''s must be in their profile'
);
update customer.customer set birthday = '1990-12-30';
select is(
    array(
        select t.why('BDAY', t.me() || jsonb_build_object('moment', day + time '05:00' at time zone 'UTC'))
        from unnest('{2090-12-26,2090-12-27,2091-01-02,2091-01-03}'::date[]) as day
    ),
    '{NOT_BIRTHDAY,applied,applied,NOT_BIRTHDAY}', 'its days reach across the new year'
);

select t.only('First', '{"percent": 10, "is_first_order": true}');
select is(t.cuts(t.line('Pizza')), '[0]', 'a stranger is not promised what depends on who they are');
select is(t.cuts(t.line('Pizza'), t.me()), 'First -5000 [5000]', 'and gets it on signing in');

select finish();
rollback;
