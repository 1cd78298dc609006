\ir ../../support.psql

select is(storefront.absolute_address('/centre'), '/centre', 'with nothing to go by, an address is a path');
select set_config('request.headers', '{"x-site": "https://asked.example"}', true);
select is(
    storefront.absolute_address(storefront.page_path('product', 'kola', 'centre')),
    'https://asked.example/centre/product/kola', 'until site_url is set, the site is where it was asked'
);

select results_eq(
    $$select platform.set_setting('site_url', typed)
      from unnest(array['', 'HTTP://Pizza.example:81/Shop', ' пицца.рф ', 'pizza.example//']) typed$$,
    array['/', 'http://pizza.example:81/Shop/', 'https://пицца.рф/', 'https://pizza.example/'],
    'the address is taken as people type it'
);
select is(
    storefront.absolute_address(storefront.page_path('product', 'kola')),
    'https://pizza.example/product/kola', 'and then every address starts with it'
);
select is(
    storefront.absolute_address('https://cdn.example/a.jpg'), 'https://cdn.example/a.jpg',
    'but for one that is full already'
);
select throws_ok(format('select platform.set_setting(%L, %L)', key, typed), 'PT422', null, typed)
from (
    values
    ('site_url', 'javascript:alert(1)'), ('site_url', 'https://a.example/?x=1'), ('site_url', '/shop'),
    ('site_color', 'red'), ('site_color', '#12345g'), ('site_background', '#333'), ('site_name', ' '),
    ('site_phone', '12'), ('site_email', 'nobody'), ('site_logo', 'logo.png')
) as bad (key, typed);
select results_eq(
    $$select platform.set_setting(key, typed) from (
          values ('site_color', 'C33'), ('site_phone', '8 (800) 555-35-35'), ('site_name', ' Пицца  Ёж ')
      ) given (key, typed)$$,
    array['#cc3333', '+78005553535', 'Пицца Ёж'], 'so are the site''s other settings'
);

select finish();
rollback;
