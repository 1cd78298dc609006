\ir ../../pricing/promotions.psql

create function t.try(more jsonb) returns text language sql as $$
    select string_agg(format('%s %s', v ->> 'name', coalesce(v ->> 'reason', v ->> 'amount')), ', ')
    from json_array_elements(ordering.try_promotions(
        jsonb_populate_record(null::ordering.try_fields, more || jsonb_build_object(
            'restaurant_id', t.restaurant_id(), 'lines', t.line('Pizza')
        )), array(select id from pricing.promotion)
    ) -> 'verdicts') v;
$$;

select set_config('vitrina.scope', 'all', true);
select t.promote('Ten', '{"percent": 10}');
select t.promote('Coded', '{"percent": 15, "code": "CODE"}');
select t.promote(
    'Draft', '{"percent": 20, "enabled": false, "is_first_order": true, "ends_at": "2089-12-31"}'
);
create table t.draft as select jsonb_build_object('promotion_id', t.promo('Draft')) as fields;

select is(t.try('{}'), 'Ten 5000, Coded NEEDS_CODE', 'every promotion that is on is judged');
select is(t.try('{"promo_code": "code"}'), 'Coded 7500, Ten BETTER_OFFER', 'with a code too');
select is(t.try(d.fields || x.more::jsonb), x.verdicts || ', Coded NEEDS_CODE', 'a draft: ' || x.more)
from t.draft as d, (
    values
    ('{}', 'Draft SIGN_IN, Ten 5000'),
    ('{"has_ordered": false}', 'Draft 10000, Ten BETTER_OFFER'),
    ('{"has_ordered": true}', 'Draft NOT_FIRST_ORDER, Ten 5000'),
    ('{"has_ordered": false, "at": "2090-01-01 12:00"}', 'Draft ENDED, Ten 5000'),
    ('{"phone": "8 912 000-00-01"}', 'Draft 10000, Ten BETTER_OFFER')
) as x (more, verdicts);
select is(t.cuts(t.line('Pizza'), t.me()), 'Ten -5000 [5000]', 'which no guest gets meanwhile');

select set_config('vitrina.scope', franchisee_id::text, true) from pricing.place;
select throws_ok(
    $$select t.try('{"phone": "+79120000001"}')$$, 'PT422', 'UNKNOWN_GUEST phone',
    'a franchisee cannot look into a guest who has never ordered from it'
);

select finish();
rollback;
