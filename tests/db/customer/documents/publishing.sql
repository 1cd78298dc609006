\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select iam.create_admin('admin@example.com', 'a long password');

create function t.as_admin(query text) returns jsonb language sql return t.request(query, 'admin');
create function t.published() returns text[] language sql as $$
    select array(select concat_ws(' ', kind, version, is_current, text) from api_storefront.documents);
$$;
create function t.gaps() returns jsonb language sql
return t.as_admin('select legal_gaps from order_settings') #> '{0,legal_gaps}';

select is(
    t.gaps(), '["SELLER", "OFFER", "PRIVACY_POLICY", "CONSENT"]', 'a new chain is asked for everything'
);
select throws_ok(
    $$select t.as_admin('select publish_legal_document(''OFFER'', 0)')$$, 'PT422', 'REQUIRED text',
    'an empty draft cannot be published'
);
select t.as_admin(format($$select update_legal_document(' offer ', 0, %L)$$, E' One\r\nline <b> '));
select is(t.published(), '{}', 'guests do not see a draft');
select throws_ok(
    $$select t.as_admin('select publish_legal_document(''OFFER'', 0)')$$, 'PT409', 'STALE_VERSION version',
    'nobody publishes a text that they have not seen'
);
select t.as_admin($$select publish_legal_document('OFFER', 1) from generate_series(1, 2)$$);
select is(
    t.published(), array[E'OFFER 1 t One\nline <b>'], 'publishing the same text twice makes one version'
);

select t.as_admin($$select update_legal_document('OFFER', 1, 'Two')$$);
select is(
    t.as_admin('select kind, published_version from legal_documents where is_publishable'),
    '[{"kind": "OFFER", "published_version": 1}]', 'an edit waits to be published'
);
select t.as_admin($$select publish_legal_document('OFFER', 2)$$);
select is(
    t.published(), array['OFFER 2 t Two', E'OFFER 1 f One\nline <b>'], 'earlier versions stay readable'
);
select throws_ok(statement, 'PT403', 'APPEND_ONLY', 'not even the owner can ' || statement)
from unnest(array['update customer.document set text = 1', 'delete from customer.document']) as statement;
select results_eq(
    $$select actor from platform.audit_log where entity_type = 'customer.document'$$,
    $$values ('admin@example.com'), ('admin@example.com')$$, 'the log says who published each'
);

select throws_ok(
    $$select t.as_admin('select update_legal_document(''OFFER'', 2, repeat(''я'', 100001))')$$,
    'PT422', 'TOO_LONG text', 'a text has a limit'
);
select throws_ok(
    $$select t.as_admin('select update_legal_document(''TERMS'', 0, ''x'')')$$,
    'PT422', 'INVALID_VALUE kind', 'and one of four kinds'
);
select throws_ok(
    $$select t.request('select update_legal_document(''OFFER'', 2, ''x'')')$$,
    'PT403', 'FORBIDDEN', 'a content manager does not write them'
);

update franchise.legal_entity set name = 'ООО «Пицца»', inn = '7707083893', ogrn = '1027700132195';
select results_eq(
    'select seller from api_storefront.restaurants', 'select null::jsonb', 'half a seller is not shown'
);
update franchise.legal_entity set legal_address = 'Москва';
select results_eq(
    'select seller from api_storefront.restaurants',
    $$select '{"name": "ООО «Пицца»", "inn": "7707083893",
              "ogrn": "1027700132195", "address": "Москва"}'::jsonb$$,
    'a restaurant''s seller is its legal entity'
);
set role vitrina_anon;
select seller ->> 'inn' as inn from api_storefront.restaurants \gset
select count(*) as versions from api_storefront.documents \gset
reset role;
select is(array[:inn, :versions], '{7707083893,2}', 'anyone may read the seller and the documents');
select is(t.gaps(), '["PRIVACY_POLICY", "CONSENT"]', 'what is done is no longer asked for');

select finish();
rollback;
