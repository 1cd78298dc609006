\ir ../launches.psql

select t.plan('Spring', '1 day', '10 days');
select t.edit_inside('Spring', 'Tea', '{"subtitle": "Green"}');
select t.add_soup('Spring');
create table t.link as
select t.request(
    format('select make_launch_link(%s) as link', (t.launch('Spring')).id)
) #> '{0,link}' as link;

create function t.preview(
    document text, ahead interval default null, word text default null, lines jsonb default null
)
returns jsonb language plpgsql as $$
declare
    reply jsonb := api_storefront.preview(
        (select link ->> 'token' from t.link), document, 'centre', to_jsonb(now() + ahead) #>> '{}', word, word, lines
    );
begin
    perform set_config('vitrina.plan', '', true);
    return reply;
end;
$$;

create function t.subtitles(ahead interval default null) returns jsonb language sql
return (
    select jsonb_object_agg(p ->> 'name', p -> 'subtitle')
    from
        jsonb_path_query(t.preview('menu', ahead), '$.products[*] ? (@.name == "Tea" || @.name == "Soup")')
            as p
);

select is(t.subtitles(), '{"Tea": "Green", "Soup": null}', 'a link shows the menu at the launch''s start');
select is(
    (t.subtitles('1 hour'), t.subtitles('11 days')), ('{"Tea": null}'::jsonb, '{"Tea": null}'::jsonb),
    'and without the launch before it and after its end'
);
select is(t.preview('search', word => 'soup') #>> '{0,name}', 'Soup', 'a new product is found');
select is(
    t.preview('quote', lines => jsonb_build_array(jsonb_build_object(
        'variant_id', t.preview('product', word => 'soup') #> '{product,variants,0,id}', 'quantity', 2
    ))) -> 'total',
    '60000', 'it has a page and a price'
);
select throws_ok(
    $$select t.price_cart(t.restaurant_id(), jsonb_build_array(jsonb_build_object(
        'variant_id', t.preview('product', word => 'soup') #> '{product,variants,0,id}', 'quantity', 1
    )))$$,
    'PT422', null, 'but no real cart takes it'
);

select t.plan('Later', '3 days');
select t.edit_inside('Later', 'Hawaii', '{"name": "Aloha"}');
select t.set_status('Later', 'SCHEDULED');
select t.edit_inside('Spring', 'Soup', '{"subtitle": "Cold"}');
select t.catch_up();
select is(t.subtitles() ->> 'Soup', 'Cold', 'the preview follows later edits');
select is(
    (
        jsonb_array_length(t.preview('search', '2 days', 'aloha')),
        t.preview('search', '4 days', 'aloha') #>> '{0,name}'
    ),
    (0, 'Aloha'::text), 'and has the other scheduled launches from their times'
);

update launch.link set expires_at = now();
select throws_ok($$select t.preview('menu')$$, 'PT404', 'PREVIEW_EXPIRED token', 'a link expires');
update launch.link set expires_at = now() + interval '1 day';
select t.call('revoke_launch_link', k.link ->> 'id') from t.link as k;
select throws_ok($$select t.preview('launch')$$, 'PT404', 'PREVIEW_EXPIRED token', 'or is revoked');

select finish();
rollback;
