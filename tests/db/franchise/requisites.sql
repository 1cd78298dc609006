\ir ../support.psql

insert into franchise.franchisee (name) values ('chain');

create function t.stored(typed_inn text, typed_kpp text default null, typed_ogrn text default null)
returns text language sql as $$
    insert into franchise.legal_entity (franchisee_id, name, inn, kpp, ogrn)
    select f.id, gen_random_uuid(), typed_inn, typed_kpp, typed_ogrn from franchise.franchisee f
    returning concat_ws(' ', inn, kpp, ogrn);
$$;

select is(t.stored(pasted), '7707083893', 'an INN is read ' || how)
from (
    values
    (e' 7707 083\u00a0893\r\n', 'with spaces of any kind'),
    ('инн: 7707083893;', 'with its label'),
    ('ИНН № 77-07-08–38-93', 'with dashes'),
    ('''7707083893', 'with a spreadsheet''s quote'),
    ('7 707 083 893,00', 'as a spreadsheet''s number'),
    ('７７０７０８３８９３', 'in full-width digits'),
    (e'\ufeff\u202a7707\u00ad0838\u206093\u202c', 'with invisible marks')
) as paste (pasted, how);

select is(t.stored(pasted), '7707083893 773601001', 'an INN and KPP are read from ' || pasted)
from unnest(array['7707083893/773601001', 'ИНН/КПП 7707083893 / 773601001', 'ИНН 7707083893, КПП 773601001'])
    as pasted;

select is(t.stored('7707083893', '7736ав001'), '7707083893 7736AB001', 'a KPP''s Russian letters turn Latin');
select is(t.stored(null, null, 'ОГРН 1 02 77 00 13219 5'), '1027700132195', 'an OGRN is read alone');
select is(
    t.stored('500100732259', '', 'ОГРНИП 304500116000157'), '500100732259 304500116000157',
    'an entrepreneur has 12 and 15 digits, and no KPP'
);

select throws_ok(format('select t.stored(%L, %L, %L)', inn, kpp, ogrn), 'PT422', error, rule)
from (
    values
    ('7707083894', null, null, 'INVALID_INN inn', 'a company''s check digit counts'),
    ('500100732249', null, null, 'INVALID_INN inn', 'so does the first of a person''s two'),
    ('500100732258', null, null, 'INVALID_INN inn', 'and the second'),
    ('0000000000', null, null, 'INVALID_INN inn', 'zeros are no INN'),
    ('274062111', null, null, 'INVALID_INN inn', 'a lost leading zero is not guessed'),
    ('7,70708E+09', null, null, 'INVALID_INN inn', 'nor is a rounded number'),
    ('7707083893', '77360100', null, 'INVALID_KPP kpp', 'a KPP has nine characters'),
    ('7707083893/773601001', '773601002', null, 'INVALID_KPP kpp', 'two KPPs must agree'),
    ('500100732259', '773601001', null, 'INVALID_KPP kpp', 'an entrepreneur has no KPP'),
    (null, null, '1027700132196', 'INVALID_OGRN ogrn', 'an OGRN''s check digit counts'),
    (null, null, '304500116000158', 'INVALID_OGRN ogrn', 'so does an OGRNIP''s'),
    ('7707083893', null, '304500116000157', 'INVALID_OGRN ogrn', 'a company has no OGRNIP')
) as mistake (inn, kpp, ogrn, error, rule);

select finish();
rollback;
