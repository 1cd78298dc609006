\ir ../../support.psql

-- What the pre-request function says of an address: its refusal, or null if it lets it be.
create function t.verdict(caller text, api text, address text)
returns text
language plpgsql
as $$
begin
    perform set_config('role', caller, true),
        set_config('request.path', split_part(address, '?', 1), true),
        set_config('request.headers', json_build_object(
            'accept-profile', api, 'x-query', substring(address from '\?(.*)')
        )::text, true);
    perform platform.check_request();
    reset role;
    return null;
exception when sqlstate 'PT400' then
    return sqlerrm;
end;
$$;

select is(t.verdict('vitrina_admin', 'api_admin', address), 'INVALID_QUERY ' || field, left(address, 70))
from (
    values
    ('/products?id=like.1', 'id'),
    ('/products?limit=1;%69d=not%2Eilike(any).{1}', 'id'),
    ('/products?status=imatch.draft', 'status'),
    ('/products?name=cs.{a}', 'name'),
    ('/products?tag_ids=adj.{1}', 'tag_ids'),
    ('/products?hours->a=like.1', 'hours'),
    ('/products?and=(name.eq."a,b",not.or(slug.eq.a,+id.fts(simple).a))', 'id'),
    ('/rpc/search_products?id=like.1', 'id'),
    ('/products?select=id,name::regclass', 'name'),
    ('/products?select=name::+regclass', 'name'),
    ('/products?name=fts.' || repeat('!', 33) || 'a', 'name'),
    ('/products?name=match.(.*)\1', 'name'),
    ('/products?name=match.%26(.*)%5C1', 'name'),
    ('/products?name=match.(?=a)', 'name'),
    ('/products?name=match(any).{"(.*)\\1"}', 'name'),
    ('/products?or=(slug.eq.a,name.imatch."(.*)\\1")', 'name'),
    ('/products?or=(name.imatch."(\?\=a)")', 'name'),
    ('/products?name=ilike.*%D1%8F*&tag_ids=cs.{1}&order=name.desc,id&select=id::text', null),
    ('/products?hours->>a=like.1&hours=cs.[]', null),
    ('/products?name=eq.id.like.1', null),
    ('/products?or=(name.imatch."[\\\\]1\\s%2B[\\(][\\?]=")', null),
    ('/products?name=match.' || repeat('a', 101), null),
    ('/products?nothing=like.1&=&%', null)
) as expected (address, field);

select
    is(
        t.verdict('vitrina_anon', 'api_storefront', '/menu_snapshots?' || query),
        trim('INVALID_QUERY ' || field), 'anonymous: ' || left(query, 60)
    )
from (
    values
    ('payload=match.a', 'payload'),
    ('payload=eq.a', 'payload'),
    ('payload->>products=match.a', 'payload'),
    ('%70ayload=not.is.null', 'payload'),
    ('"pay\load"->>a=eq.1', ''),
    ('or=(restaurant.eq.a,payload->>a.like.*b)', 'payload'),
    ('or=(restaurant.eq.a,"payload"->>a.like.*b)', ''),
    ('to_jsonb=eq.1', 'to_jsonb'),
    ('order=etag,to_jsonb', 'to_jsonb'),
    ('and=(etag.eq.a,or(row_to_json->>a.like.*b))', 'row_to_json'),
    ('select=etag:to_jsonb', 'etag'),
    ('select=*&and=(restaurant.in.(a,b),not.or(revision.gt.1))&order=built_at.desc,etag', null),
    ('select=slug:restaurant,menu:payload', null),
    ('order=payload', 'payload'),
    ('order=payload->revision.desc', 'payload'),
    ('select=a:payload,b:payload', 'payload'),
    ('select=*,*', ''),
    ('select=payload->products::jsonb', 'payload'),
    ('etag=match.((a{9}){9}){9}', 'etag'),
    ('etag=imatch.a{1,255}', 'etag'),
    ('or=(etag.imatch."a{2\0\0}")', 'etag'),
    ('etag=match.' || repeat('a', 101), 'etag'),
    ('etag=ilike.' || repeat('*a', 151), 'etag'),
    ('select=' || repeat('etag%2C', 40) || 'etag', ''),
    ('select=payload' || repeat('->a', 40), ''),
    ('or=(' || repeat('etag.fts.a,', 40) || 'etag.fts.a)', ''),
    (repeat('etag=eq.a&', 20) || 'etag=eq.a', ''),
    ('', null),
    ('select=restaurant,revision', null),
    ('order=restaurant&limit=100&restaurant=gt.payload', null),
    ('select=restaurant,payload->products,revision::text', null),
    ('restaurant=eq.tsentr&etag=ilike.*%D0%BB%D0%B5%D0%BD*&limit=10', null),
    ('etag=imatch.^[a-z]{2,5}&or=(revision.gt.55,etag.fts.a)', null),
    ('etag=match.' || repeat('a', 100), null),
    ('restaurant=in.(' || repeat('a,', 1000) || 'a)', null)
) as expected (query, field);

create function t.timeout_of(headers text)
returns text
language sql
as $$
    select set_config('statement_timeout', '25s', true), set_config('request.headers', headers, true);
    select platform.check_request();
    select current_setting('statement_timeout');
$$;

select is(t.timeout_of('{"accept-profile": "api_storefront"}'), '3s', 'a public read is cut short');
select is(t.timeout_of('{"content-profile": "api_storefront"}'), '3s', 'and so is a quote');
select is(t.timeout_of('{"accept-profile": "api_admin"}'), '25s', 'staff keep their time');

select finish();
rollback;
