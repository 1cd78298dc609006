\ir ../../support.psql

select
    throws_ok(
        format('select platform.check_anonymous_query(%L)', query), 'PT400',
        concat_ws(' ', 'INVALID_QUERY', field), 'too costly: ' || left(query, 60)
    )
from (
    values
    ('payload=match.a', 'payload'),
    ('payload->>products=match.a', 'payload'),
    ('%70ayload=not.is.null', 'payload'),
    ('or=(restaurant.eq.a,"payload"->>a.like.*b)', 'payload'),
    ('order=payload->revision.desc', 'payload'),
    ('select=a:payload,b:payload', 'payload'),
    ('select=payload->products::jsonb', 'payload'),
    ('name=match.((a{9}){9}){9}', 'name'),
    ('name=imatch.a{1,255}', 'name'),
    ('name=match.' || repeat('a', 101), 'name'),
    ('street=ilike.' || repeat('*a', 151), 'street'),
    ('select=' || repeat('name%2C', 40) || 'name', null),
    ('select=payload' || repeat('->a', 40), null),
    ('or=(' || repeat('name.fts.a,', 40) || 'name.fts.a)', null),
    (repeat('name=fts.a&', 20) || 'name=fts.a', null)
) as refused (query, field);

select lives_ok(format('select platform.check_anonymous_query(%L)', query), 'let be: ' || left(query, 60))
from unnest(array[
    '',
    'select=restaurant,revision',
    'order=restaurant&limit=100&restaurant=gt.payload',
    'select=restaurant,payload->products,revision::text',
    'restaurant=eq.tsentr&street=ilike.*%D0%BB%D0%B5%D0%BD*&limit=10',
    'name=imatch.^[a-z]{2,5}&or=(latitude.gt.55,address.fts.a)',
    'slug=in.(' || repeat('a,', 1000) || 'a)'
]) as query;

create function pg_temp.timeout_of(headers text)
returns text
language sql
as $$
    select set_config('statement_timeout', '25s', true), set_config('request.headers', headers, true);
    select platform.check_request();
    select current_setting('statement_timeout');
$$;

select is(pg_temp.timeout_of('{"accept-profile": "api_storefront"}'), '3s', 'a public read is cut short');
select is(pg_temp.timeout_of('{"content-profile": "api_storefront"}'), '3s', 'and so is a quote');
select is(pg_temp.timeout_of('{"accept-profile": "api_admin"}'), '25s', 'staff keep their time');

select finish();
rollback;
