\ir ../../support.psql

set local client_encoding = 'utf8';
select t.restaurant();
select t.publish(array[t.dish('Щи "Ёлка"', 100)]);

select is(
    convert_from(api_storefront.menu('centre'), 'utf8')::jsonb #>> '{products,0,name}', 'Щи "Ёлка"',
    'a menu is served before it is stored'
);
select t.menu();
select is(
    api_storefront.menu('centre')::bytea,
    (select convert_to(s.payload, 'utf8') from storefront.menu_snapshot as s),
    'a stored menu is served byte for byte'
);

select set_config('request.headers', json_build_object('if-none-match', 'W/' || s.etag)::text, true)
from storefront.menu_snapshot as s;
select is(api_storefront.menu('centre')::bytea, ''::bytea, 'a client that has it gets no body');
select is(current_setting('response.status'), '304', 'and is told so');

select finish();
rollback;
