\ir ../../support.psql
\ir ../office.psql

create function t.describe(place text, small text, large text default null) returns void language sql as $$
    select t.import(array[
        t.dish('Pie 25 см', 100, extra => jsonb_build_object('description', small)),
        t.dish('Pie 30 см', 200, extra => jsonb_build_object('description', coalesce(large, small)))
    ], place);
    select t.settle();
$$;
-- Each change that an open incident shows: "subject: old > new".
create function t.changes(who text default 'editor') returns text[] language sql as $$
    select t.served();
    select array(
        select format('%s: %s > %s', i ->> 'subject', d ->> 'old', d ->> 'new')
        from jsonb_array_elements(t.request($q$select * from incidents where status = 'OPEN'$q$, who)) i,
            jsonb_array_elements(i #> '{details,descriptions}') d
    );
$$;
create function t.incident() returns text language sql
return (select max(i.id) from catalog.binding_incident as i);

select t.restaurant();
select t.restaurant('north', 'rival');
select t.owner();
select t.describe(place, 'Dough') from unnest('{centre,north}'::text[]) as place;
select catalog.draft_catalog(t.restaurant_id());
select count(*) from catalog.publish_drafts(t.restaurant_id());
select t.describe(place, 'Dough, ham') from unnest('{centre,north}'::text[]) as place;
select is(t.changes(), '{}', 'text that nobody wrote raises nothing');

select t.edit('product', 'Pie', '{"composition": "Our dough and ham"}');
savepoint written; -- noqa: PRS
select t.describe('centre', 'Dough, ham, peanuts');
select is(
    t.changes(), '{"Pie: Dough, ham > Dough, ham, peanuts"}', 'written text is watched from its first minute'
);
select is(t.product('Pie') ->> 'composition', 'Our dough and ham', 'and stays on the site');
select t.describe('north', 'Dough, ham', 'Dough, fish');
select is(
    t.changes(), '{"Pie: Dough, ham > Dough, ham, peanuts","Pie: Dough, ham > Dough, fish"}',
    'head office sees the change of every size and restaurant'
);
select is(count(*), 1::bigint, 'in one incident') from catalog.binding_incident;
select is(t.changes('chain'), '{"Pie: Dough, ham > Dough, ham, peanuts"}', 'a franchisee sees its own');
select is(count(*), 2::bigint, 'and both are told') from notification.notice
where type = 'DESCRIPTION_CHANGED';
savepoint raised; -- noqa: PRS

select t.edit('product', 'Pie', '{"description": "Tasty"}');
select is(cardinality(t.changes()), 2, 'an edit made elsewhere does not answer it');
select throws_ok($$select t.call('revise_text', t.incident(), '0', 'Nuts', null)$$, 'PT409');
select t.call('revise_text', t.incident(), t.version('product', 'Pie'), 'With nuts', 'Tasty');
select is(t.product('Pie') ->> 'composition', 'With nuts', 'a person can edit the text');
select is(t.changes(), '{}', 'which closes it');
select throws_ok(
    $$select t.call('revise_text', t.incident(), '0', null, null)$$, 'PT409', 'NOT_A_DESCRIPTION'
);
rollback to raised;

select t.call('revise_text', t.incident(), t.version('product', 'Pie'), null, null);
select is(t.product('Pie') ->> 'composition', 'Dough, ham, peanuts', 'or take iiko''s');
select t.describe('centre', 'Dough, eggs');
select t.edit('product', 'Pie', '{"composition": "Our eggs"}');
select t.describe('centre', 'Dough, eggs ');
select is(t.changes(), '{}', 'text that is written again starts from iiko''s text of that day');
rollback to raised;

select t.call('dismiss_incidents', array[t.incident()]::text, 'Ours is right');
select catalog.review_incidents(t.restaurant_id());
select is(t.changes(), '{}', 'or keep it');
select t.describe('centre', 'Dough, ham');
select is(t.changes(), '{"Pie: Dough, ham, peanuts > Dough, ham"}', 'until the next change, even one back');
select t.describe('centre', 'Dough, ham, peanuts');
select is(t.changes(), '{}', 'a change that is taken back closes by itself');
rollback to written;

select t.describe('centre', E'DOUGH;\n ham. КБЖУ 250/10/12/30');
select is(t.changes(), '{}', 'case, punctuation and nutrition are no change in substance');
select t.describe('centre', 'Our dough and ham!');
select is(t.changes(), '{}', 'nor is iiko coming round to our words');
select t.describe('centre', null);
select is(t.changes(), '{}', 'an emptied description says nothing');
select t.describe('centre', 'Nuts');
select is(t.changes(), '{"Pie: Our dough and ham! > Nuts"}', 'so the next is compared with the last');
rollback to written;

select catalog.set_product_status(array[t.row_id('product', 'Pie')::bigint], 'DRAFT');
select t.describe('centre', 'Nuts');
select is(t.changes(), '{}', 'a draft raises nothing');
select catalog.set_product_status(array[t.row_id('product', 'Pie')::bigint], 'PUBLISHED');
select is(t.changes(), '{"Pie: Dough, ham > Nuts"}', 'until it is published');

select finish();
rollback;
