\ir preorders.psql

update catalog.product set hours = t.hours('08:00', '10:00')
where name = 'Pizza';
select t.settle();

create function t.is_shown(due_at text) returns jsonb[] language sql as $$
    select array[
        jsonb_path_query_first(
            convert_from(api_storefront.menu('centre', due_at), 'utf8')::jsonb,
            '$.products[*] ? (@.name == "Pizza").variants[0].available'
        ),
        convert_from(api_storefront.product('centre', 'pizza', due_at), 'utf8')::jsonb
            #> '{product,variants,0,available}',
        api_storefront.search('centre', 'pizza', due_at)::jsonb #> '{0,available}'
    ];
$$;

select is(t.is_shown(null), '{false,false,false}');
select is(
    t.is_shown(t.at('09:00')), '{true,true,true}', 'the menu, a page and a search show what is on sale then'
);
select is(api_storefront.quote('centre', t.line('Pizza'), due_at => t.at('09:00')) ->> 'total', '50000');
select lives_ok($$select t.preorder(t.at('09:00'))$$, 'breakfast is ordered the day before');
select throws_ok(
    $$select t.preorder(t.at('11:00'))$$, 'PT422', 'INVALID_CART lines', 'but not for after its hours'
);

select finish();
rollback;
