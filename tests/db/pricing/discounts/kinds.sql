\ir ../promotions.psql

select is(t.cuts(t.line('Pizza')), '[0]', 'without a promotion nothing is taken off');

select t.only('Ten', '{"percent": 10}');
select is(t.quoted(t.line('Bun', 37)) -> 'total', '332967', '37 × 99.99 less 10% is 3329.67');
select is(
    t.cuts(t.line('Bun') || t.line('Bun', 2) || t.line('Bun', 4)), 'Ten -6999 [1000, 2000, 3999]',
    'a discount is rounded once, and the odd kopecks go to the largest remainders'
);
select is(t.cuts(t.line('Pizza', 1, 1)), 'Ten -5605 [5605]', 'a percent covers options too');
select t.promote('Ten', '{"max_discount": 3000}');
select is(t.cuts(t.line('Pizza') || t.line('Soup')), 'Ten -3000 [1875, 1125]', 'it may have a ceiling');

select t.only('Big', '{"kind": "AMOUNT", "amount": 100000}');
select is(
    t.cuts(t.line('Pizza') || t.line('Tea')), 'Big -59000 [50000, 9000]', 'no line goes below zero'
);
select t.promote('Big', '{"amount": 10000}' || t.dishes('Pizza', 'Tea'));
select is(
    t.cuts(t.line('Pizza', 2) || t.line('Tea') || t.line('Soup')), 'Big -29000 [20000, 9000, 0]',
    'an amount off chosen dishes comes off each of them'
);

insert into catalog.tag (slug, name) values ('hot', 'Hot');
select t.only('Hot', jsonb_build_object('percent', 50, 'tag_ids', array(select id from catalog.tag)));
select is(t.cuts(t.line('Soup')), '[0]', 'a tag that no product has lowers nothing');
insert into catalog.product_tag (product_id, tag_id)
select
    v.product_id,
    g.id
from catalog.product_variant as v cross join catalog.tag as g
where v.id = t.v('Soup');
select t.settle();
select is(t.cuts(t.line('Soup') || t.line('Tea')), 'Hot -15000 [15000, 0]', 'it follows the catalog');
delete from catalog.product_tag;
delete from catalog.tag;
select t.settle();
select is(t.cuts(t.line('Soup')), '[0]', 'and a deleted tag does not leave it running for every dish');
select t.only('Section', jsonb_build_object(
    'percent', 50, 'category_ids', array(select id from catalog.category)
));
select is(t.cuts(t.line('Tea')), 'Section -4500 [4500]', 'a category stands for the products on its grid');

select t.only(
    'Third', '{"kind": "NTH_ITEM", "nth": 3, "percent": 100}' || t.dishes('Pizza', 'Truffle', 'Soup')
);
select is(t.cuts(t.line('Pizza', 2) || t.line('Tea')), '[0, 0]', 'only the chosen dishes are counted');
select is(
    t.cuts(t.line('Soup', 3) || t.line('Pizza', 2) || t.line('Truffle', 2)), 'Third -80000 [30000, 50000, 0]',
    'the cheapest of each three is free, counting from the dearest'
);

select t.only('Gift', jsonb_build_object(
    'kind', 'GIFT', 'min_total', 50000, 'gift_variant_ids', array[t.v('Tea'), t.v('Soup')]
));
select is(t.cuts(t.line('Pizza') || t.line('Tea', 2)), 'Gift -9000 [0, 9000]', 'one gift is free');
select is(
    t.cuts(t.line('Pizza') || t.line('Tea') || t.line('Soup')), 'Gift -30000 [0, 0, 30000]',
    'the dearest of those in the cart'
);
select is(t.cuts(t.line('Soup', 2)), '[0]', 'a gift does not count towards its own minimum');

select t.only('Set', t.set_of(
    100000, t.slot(2, '{"Pizza": 0, "Truffle": 20000}'), t.slot(1, '{"Tea": 0}')
));
select is(t.quoted(t.line('Pizza', 2) || t.line('Tea')) -> 'total', '100000', 'a set has one price');
select is(
    t.quoted(t.line('Pizza', 1, 1) || t.line('Truffle') || t.line('Tea')) -> 'total', '126050',
    'to which surcharges and toppings are added'
);
select is(t.cuts(t.line('Pizza', 2)), '[0]', 'an unfilled set takes nothing off');
select is(
    t.quoted(t.line('Pizza', 5) || t.line('Tea', 3)) -> 'total', '259000', 'dishes left over cost as usual'
);
select t.promote('Set', '{"price": 110000}');
select is(t.cuts(t.line('Pizza', 2) || t.line('Tea')), '[0, 0]', 'a set never costs more than its dishes');

select t.only('Overlap', t.set_of(
    90000, t.slot(1, '{"Pizza": 0, "Truffle": 0}'), t.slot(1, '{"Truffle": 0}')
));
select is(
    t.quoted(t.line('Truffle') || t.line('Pizza')) -> 'total', '90000',
    'a wide slot leaves a narrow one its only dish'
);

select finish();
rollback;
