\ir ../../pricing/promotions.psql

insert into iam.admin_user (email, full_name) values ('editor@example.com', 'Editor');
insert into iam.admin_user_role (user_id, role_code)
select
    id,
    'CONTENT_MANAGER' as role_code
from iam.admin_user
where email = 'editor@example.com';

create function t.as_editor(query text) returns jsonb language plpgsql as $$
declare
    reply jsonb;
begin
    perform iam.act_as(u.id) from iam.admin_user u where u.email = 'editor@example.com';
    set local role vitrina_admin;
    execute format('select to_jsonb(q.reply) from (%s) q (reply)', query) into reply;
    reset role;
    perform t.commit(), set_config('vitrina.actor', 'system', true), set_config('vitrina.user_id', '', true);
    return reply;
end;
$$;

create function t.inside(call text, args jsonb) returns jsonb language sql
return t.as_editor(format('select api_admin.in_launch(id, %L, %L) from api_admin.launches', call, args));

create function t.set_status(status text) returns void language sql as $$
    select t.as_editor(format(
        'select api_admin.set_launch_status(id, version, %L)::text from api_admin.launches', status
    ));
$$;

select t.promote('Old', '{"percent": 5, "code": "SPRING"}');
select t.as_editor($$select api_admin.save_launch('{"name": "Spring"}')$$);
select t.inside(
    'save_promotion',
    jsonb_build_object('promotion_id', p.id, 'version', p.version, 'fields', '{"code": "WINTER"}'::jsonb)
) from pricing.promotion as p;
select
    t.inside(
        'save_promotion', jsonb_build_object('fields', fields || '{"kind": "PERCENT", "enabled": true}')
    )
from unnest(array[
    '{"name": "Soup", "percent": 10}' || t.dishes('Soup'), '{"name": "Code", "percent": 20, "code": "spring"}'
]) as fields;

select is(
    t.cuts(t.line('Soup'), '{"promo_code": "spring"}'), 'Old -1500 [1500]',
    'promotions in a launch give nothing yet'
);
select is(
    t.as_editor($$select count(*) from api_admin.launches l, api_admin.promotions_in_launch(l.id)$$), '3',
    'but are listed inside it'
);

create table t.link as
select t.as_editor('select api_admin.make_launch_link(id) from api_admin.launches') ->> 'token' as token;
select is(
    (
        jsonb_path_query_array(
            api_storefront.preview(token, 'menu', 'centre')::jsonb, 'strict $.**.lowered.price'
        ),
        api_storefront.preview(token, 'quote', 'centre', lines => t.line('Soup')) ->> 'total'
    ),
    ('[27000]'::jsonb, '27000'::text), 'its preview shows the lowered price, and quotes it'
) from t.link;
select set_config('vitrina.plan', '', true);

select t.set_status('LIVE');
select is(t.variant('Soup') #> '{lowered,price}', '27000', 'they start with the launch');
select is(
    t.cuts(t.line('Pizza'), '{"promo_code": "spring"}'), 'Code -10000 [10000]', 'and a code may change hands'
);
select t.buy('spring');
select throws_ok(
    $$select t.as_editor('select api_admin.undo_request(start_request_id) from api_admin.launches')$$,
    'PT409', 'IN_USE', 'an undo does not delete a promotion that an order has used'
);

select t.set_status('ENDED');
select results_eq(
    'select name, enabled, code from pricing.promotion order by name',
    $$values ('Code', false, null), ('Old', true, 'SPRING'), ('Soup', false, null)$$,
    'its end turns off those that it added, and gives back a code that one took'
);

select finish();
rollback;
