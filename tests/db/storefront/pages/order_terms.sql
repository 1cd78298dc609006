\ir ../../ordering/preorders/preorders.psql

set local client_encoding = 'utf8';
create function t.file(path text) returns text language sql
return convert_from(api_service.site_file(path), 'utf8');

select matches(
    t.file('/centre'), 'не принимает заказы.*class="toolbar".*Заказать ко времени.*class="tile',
    'a closed restaurant''s menu has the notice and the button that the app will draw above the dishes'
);
select doesnt_match(t.file('/centre/product/pizza'), 'не принимает заказы|when-chip', 'a dish has neither');

select t.configure('{"hours": null}');
select doesnt_match(t.file('/centre'), 'не принимает заказы', 'an open one has no notice');

select t.configure('{"preorder_days": 0}');
select doesnt_match(t.file('/centre'), 'when-chip', 'and there is no button without orders for later');

select finish();
rollback;
