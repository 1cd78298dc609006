\ir ../../support.psql

select
    throws_ok(
        format('select platform.check_query(''api_admin'', %L, %L)', path, query), 'PT400',
        'INVALID_QUERY ' || field, 'refused by its field: ' || left(query, 60)
    )
from (
    values
    ('/products', 'id=like.1', 'id'),
    ('/products', 'limit=1;%69d=not%2Eilike(any).{1}', 'id'),
    ('/products', 'status=imatch.draft', 'status'),
    ('/products', 'name=cs.{a}', 'name'),
    ('/products', 'tag_ids=adj.{1}', 'tag_ids'),
    ('/products', 'hours->a=like.1', 'hours'),
    ('/products', 'and=(name.eq."a,b",not.or(slug.eq.a,+id.fts(simple).a))', 'id'),
    ('/products', 'select=id,name::regclass', 'name'),
    ('/products', 'name=fts.' || repeat('!', 33) || 'a', 'name'),
    ('/products', 'name=match.(.*)\1', 'name'),
    ('/products', 'name=match.(?=a)', 'name'),
    ('/products', 'name=match(any).{"(.*)\\1"}', 'name'),
    ('/products', 'or=(name.imatch."(.*)\\1")', 'name'),
    ('/rpc/search_products', 'id=like.1', 'id')
) as refused (path, query, field);

select
    lives_ok(
        format('select platform.check_query(''api_admin'', ''/products'', %L)', query), 'let be: ' || query
    )
from unnest(array[
    'name=ilike.*%D1%8F*&tag_ids=cs.{1}&order=name.desc,id&select=id::text',
    'hours->>a=like.1&hours=cs.[]',
    'name=eq.id.like.1',
    'or=(name.eq."a,id.like.1",slug.like.a)',
    'or=(name.imatch."\\\\1\\s+\\(\\?=")',
    'nothing=like.1&=&%'
]) as query;

select finish();
rollback;
