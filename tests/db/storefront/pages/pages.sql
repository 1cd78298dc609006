\ir ../../support.psql

set local client_encoding = 'utf8';
select t.restaurant();
select t.restaurant('park');
select platform.set_setting('site_url', 'https://pizza.example');
select platform.set_setting('site_name', 'Ёж');
select t.publish(array[t.dish('Kola', 99.5), t.dish('Hush', 200), t.dish('Later', 300), t.dish('Evil', 400)]);
select t.publish(array[t.dish('Kola', 120), t.dish('Tea', 50)], 'park');
update catalog.product set is_secret = true
where slug = 'hush';
update catalog.product set status = 'DRAFT'
where slug = 'later';
update catalog.product set name = '</script><b>"%s"&', description = '<!--assets--><i>'
where slug = 'evil';
insert into catalog.site_page (name, slug, text, enabled)
values ('About', 'about', 'We <bake>.', true), ('Soon', 'soon', 'Not yet.', false);
select t.settle();

create function t.file(path text) returns text language sql as $$
    select set_config('response.status', '', true), set_config('response.headers', '', true);
    select convert_from(api_service.site_file(path), 'utf8');
$$;
-- "200", "404" or "301 /where".
create function t.answer(path text) returns text language sql as $$
    select t.file(path);
    select concat_ws(
        ' ', coalesce(nullif(current_setting('response.status'), ''), '200'),
        jsonb_path_query_first(current_setting('response.headers')::jsonb, '$[*].Location') #>> '{}'
    );
$$;
create function t.seo(path text) returns jsonb language sql
return convert_from(api_storefront.seo(path), 'utf8')::jsonb;

select results_eq(
    $$select m[1]
      from regexp_matches(t.file('/sitemap.xml'), '<loc>https://pizza.example(.*?)</loc>', 'g') m$$,
    array[
        '/', '/category/pizza', '/centre', '/pages/about', '/park', '/product/evil', '/product/kola',
        '/product/tea'
    ],
    'the sitemap has each page once, and no secret product, draft or hidden page'
);
select is_empty(
    $$select m[1]
      from regexp_matches(t.file('/sitemap.xml'), '<loc>(https://pizza.example(.*?))</loc>', 'g') m
      where t.answer(m[2]) <> '200' or t.seo(m[2]) ->> 'canonical' <> m[1]$$,
    'each of its addresses is a page that calls itself canonical'
);
select matches(t.file('/robots.txt'), 'Sitemap: https://pizza.example/sitemap.xml', 'robots.txt leads to it');

select is(
    t.seo('/park/product/kola') - '{json_ld,breadcrumbs}'::text[],
    '{"kind": "PRODUCT", "path": "/park/product/kola", "restaurant": "park", "is_indexed": true, "h1": "Kola",
      "title": "Kola · Ёж", "description": "Kola в меню Ёж: цены и заказ онлайн.", "image": null,
      "canonical": "https://pizza.example/product/kola"}',
    'a product has a finished title, a description, and one canonical address for the chain'
);
select is(
    jsonb_path_query_array(t.seo('/park/product/kola'), '$.breadcrumbs[*].path'),
    '["/", "/park", "/park/category/pizza", "/park/product/kola"]', 'breadcrumbs lead through its category'
);
select results_eq(
    $$select t.seo(path) #>> '{json_ld,@graph,0,offers,0,price}'
      from unnest('{/park/product/kola,/product/kola,/product/tea}'::text[]) path$$,
    array['120', '99.5', '50'], 'the price is the named restaurant''s, or else the oldest''s that lists it'
);
select is(t.product_page('tea', null) #>> '{restaurant,slug}', 'park', 'the API needs no restaurant either');
select throws_ok($$select t.product_page('hush', null)$$, 'PT404', null, 'but finds no secret product so');
select matches(t.file('/centre'), 'href="/centre/product/kola">Kola</a>.*99\.50.₽', 'a menu has its dishes');
select doesnt_match(
    t.file('/centre') || t.file('/category/pizza') || t.file('/centre/product/hush'), 'Hush|Later',
    'no page names a secret product or a draft'
);
select matches(t.file('/centre/product/hush'), 'content="noindex"', 'a secret product''s own is not indexed');

select doesnt_match(
    t.file('/centre') || t.file('/product/evil') || t.file('/pages/about'), '<i>|<b>"|<bake>',
    'markup in a text stays text'
);
select is(
    substring(t.file('/product/evil') from 'ld\+json">(.*?)</script>')::jsonb #>> '{@graph,0,name}',
    '</script><b>"%s"&', 'and the JSON-LD has it whole'
);

select t.stop('{"Kola": 0}');
select t.settle();
select is(
    t.seo('/centre/product/kola') #>> '{json_ld,@graph,0,offers,0,availability}',
    'https://schema.org/OutOfStock', 'a stop shows'
);

select platform.set_setting('stoplist_behaviour', 'hidden');
select t.stop('{"Kola": 0, "Evil": 0, "Hush": 0, "Later": 0}');
select t.settle();
select results_eq(
    $$select t.seo(path) ->> 'restaurant', t.seo(path) #>> '{json_ld,@graph,0,offers,0,availability}'
      from unnest('{/centre/product/kola,/product/evil,/product/kola}'::text[]) path$$,
    $$values ('centre', 'https://schema.org/OutOfStock'), ('centre', 'https://schema.org/OutOfStock'),
      ('park', 'https://schema.org/InStock')$$,
    'a dish that the menu hides for a stop keeps its page, and a restaurant that has it comes first'
);
select matches(t.file('/sitemap.xml'), '/product/evil<', 'it stays in the sitemap');
select matches(t.file('/product/evil'), 'data-withheld.*Сейчас недоступно', 'and says that it is off sale');
select is(t.answer('/centre/product/' || slug), '404', 'a stop reveals no ' || slug)
from unnest('{hush,later}'::text[]) as slug;
select matches(
    t.file('/centre/category/pizza'), '<h1>Pizza</h1>.*data-withheld>Сейчас недоступно',
    'a category keeps its page while all its dishes are hidden for a stop'
);
select is(t.seo('/category/pizza') ->> 'restaurant', 'park', 'and there too one that has some comes first');
select doesnt_match(t.file('/park/category/pizza'), 'data-withheld', 'which is not marked');
select platform.set_setting('stoplist_behaviour', 'greyed');

update catalog.product set slug = 'cola', seo_title = 'Own title', seo_description = 'Own words'
where slug = 'kola';
update catalog.category set slug = 'pies';
update catalog.site_page set slug = 'us'
where slug = 'about';
update restaurant.restaurant set slug = 'garden'
where slug = 'park';
select t.settle();
select is(
    array[t.seo('/product/cola') ->> 'title', t.seo('/product/cola') ->> 'description'],
    array['Own title', 'Own words'], 'what an editor wrote comes first'
);
select is(t.answer(path), answer, path || ' answers ' || answer)
from (
    values
    ('/park', '301 /garden'), ('/park/product/kola', '301 /garden/product/cola'),
    ('/product/kola', '301 /product/cola'), ('/category/pizza', '301 /category/pies'),
    ('/centre/pages/about', '301 /centre/pages/us'), ('/park/orders/7', '301 /garden/orders/7'),
    ('/Centre', '301 /centre'), ('/centre/', '200'), ('/centre/cart', '200'), ('/centre/product/hush', '200'),
    ('/product/hush', '404'), ('/centre/product/later', '404'), ('/centre/product/tea', '404'),
    ('/nowhere', '404'), ('/nowhere/cart', '404'), ('/centre/category/none', '404'), ('/pages/soon', '404'),
    ('/documents/offer', '404'), ('/orders/7', '404'), ('/-', '404'), ('/centre/set/1', '200')
) as expected (path, answer);

select is_empty(
    $$select accent from unnest('{#ffe600,#ffffff,#000000,#777777,#00c853,#c5361a}'::text[]) accent,
          storefront.render_colors(accent, '#f0f0f0') c
      where least(
          platform.contrast(c ->> 'on_accent', accent), platform.contrast(c ->> 'accent_deep', c ->> 'paper'),
          platform.contrast(c ->> 'accent_deep', c ->> 'accent_tint')
      ) < 4.5$$,
    'text can be read whatever the chain''s colour'
);

select finish();
rollback;
