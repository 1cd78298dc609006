\ir ../../support.psql
\ir ../../catalog/office.psql

create function t.step(who text default 'editor') returns text language sql
return t.request('select * from next_setup_step()', who) #>> '{0,step}';

select is(t.step(), 'FRANCHISEE', 'an empty system starts with a franchisee');
select franchise.create_franchisee('chain');
select t.owner();
select is(t.step(), 'LEGAL_ENTITY', 'which needs a legal entity');
select franchise.create_legal_entity(id, '{"name": "LLC"}') from franchise.franchisee;
select iiko_import.set_key(id, 'a key') from franchise.legal_entity;
select is(t.step('chain'), 'KEY', 'a key counts only once iiko has taken it');

update iiko_import.sync_state set last_success_at = now()
where job <> 'MENU_LIST';
select is(t.step('chain'), 'RESTAURANTS', 'a key that sees no restaurant is not enough');
insert into restaurant.restaurant (iiko_connection_id, iiko_organization_id, name, slug)
values ((select id from franchise.iiko_connection), t.id('centre'), 'centre', 'centre');
select is(t.step('chain'), 'RESTAURANTS', 'nor is a restaurant whose menus are not listed yet');
update iiko_import.sync_state set last_success_at = now()
where job = 'MENU_LIST';
select is(t.step('chain'), 'OPEN', 'then it is opened');

update restaurant.restaurant
set status = 'ACTIVE', timezone = 'UTC', iiko_external_menu_id = '1', iiko_terminal_group_id = t.id('till');
select is(t.step('chain'), 'IMPORT', 'and waits for its menu');
create function t.has_failed() returns jsonb language sql
return t.request('select has_failed from next_setup_step()', 'chain') #> '{0,has_failed}';
select is(t.has_failed(), 'false', 'which is on its way');
update iiko_import.sync_state set error_code = 'REJECTED'
where job = 'MENU';
select is(t.has_failed(), 'true', 'unless iiko has rejected the request');
select t.import(array[
    t.dish('Tea', 90, extra => '{"picture": "tea.png"}'),
    t.dish('Fork', 0),
    t.dish('Kebab', 1600, extra => '{"byWeight": true, "measureUnit": "порц"}')
]);
update iiko_import.sync_state set last_success_at = now()
where job = 'MENU';
select is(array[t.step('chain'), t.step()], '{CATALOG,DRAFT}', 'a franchisee then waits for head office');

select franchise.create_franchisee('newcomer');
select t.owner('newcomer');
select is(
    array[t.step('newcomer'), t.step()], '{LEGAL_ENTITY,DRAFT}',
    'a newcomer starts afresh, and does not set head office back'
);

select platform.set_setting('require_image', 'true');
select is(
    t.request('select draft_catalog(id) from restaurants') #> '{0,draft_catalog,products}', '3',
    'drafting counts what it made'
);
select is(
    t.request('select step, is_copying_pictures from next_setup_step()'),
    '[{"step": "PHOTOS", "is_copying_pictures": true}]', 'the guide waits for iiko''s pictures'
);
select t.settle();
select catalog.fail_download(0, 'tea.png', 'NOT_SERVED', '"It is gone."', false);
select is(
    t.request('select step, is_copying_pictures, drafts_without_photo from next_setup_step()'),
    '[{"step": "PHOTOS", "is_copying_pictures": false, "drafts_without_photo": 1}]',
    'drafts that lack photos ask for them, unless they are free or sold by weight'
);
select is(
    t.request('select name, error from picture_copies'), '[{"name": "Tea", "error": "It is gone."}]',
    'with the reason'
);
select is(
    t.request('select publish_drafts(id) from restaurants')
    #>> '{0,publish_drafts,blocked,0,blockers,0,rule}',
    'NO_MAIN_IMAGE', 'and publishing says why it left them'
);
select is(
    jsonb_path_query_array(
        t.request('select publish_drafts(id) from restaurants'),
        '$[0].publish_drafts.blocked[*] ? (@.blockers[*].rule == "NO_MAIN_IMAGE").name'
    ), '["Tea"]', 'asking for no more photos than the guide does'
);
select t.add('product', '{"name": "By hand"}');
select platform.set_setting('require_image', 'false');
select is(
    t.request('select step, ready_drafts, drafts_without_photo from next_setup_step()'),
    '[{"step": "PUBLISH", "ready_drafts": 1, "drafts_without_photo": 0}]', 'unless none is required'
);
select is(
    t.request('select publish_drafts(id) from restaurants') #> '{0,publish_drafts}',
    format(
        '{"published": 1, "priced_zero": [], "blocked": [{"name": "Fork", "blockers": [
            {"rule": "FREE", "variant_id": %s, "message": "A guest could have it for nothing."}
        ]}, {"name": "Kebab", "blockers": [{"rule": "BY_WEIGHT", "variant_id": %s, "message": "%s"}]}]}',
        t.variant_id('Fork'), t.variant_id('Kebab'),
        platform.say('CAUTION.by_weight')
    )::jsonb, 'publishing leaves what is free or weighed in an unknown unit'
);
create function t.last_step(who text) returns text language sql as $$
    select t.served();
    select t.request($q$select step || ' ' || products_on_sale as said from next_setup_step()$q$, who) #>> '{0,said}';
$$;
select is(t.last_step('chain'), 'DONE 1', 'a franchisee is done when its dishes are on the site');
select t.stop('{"Tea": 0}');
select is(t.last_step('chain'), 'DONE 0', 'a stop brings no guide back, but nothing is said to be on sale');

select t.restaurant('far', 'latecomer');
select t.owner('latecomer');
select t.import(array[t.dish('Their tea', 90)], 'far');
update iiko_import.sync_state set last_success_at = now();
select is(t.last_step('latecomer'), 'CATALOG 0', 'the products of others do not fill a newcomer''s menu');

update catalog.product set status = 'DRAFT';
select is(t.step(), 'DONE', 'the guide does not come back when products are unpublished');

select finish();
rollback;
