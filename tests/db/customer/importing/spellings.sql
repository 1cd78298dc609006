\ir ../../support.psql

select is(platform.parse_phone(typed), '+79123456789', 'a phone may be typed as ' || typed)
from unnest(array[
    '8 (912) 345-67-89', '+79123456789', '79123456789', '9123456789', '+7(912)345–67–89', '8.912.345.67.89',
    e'\u202a+7\u00a0912\u00a0345\u201167\u201189\u202c', 'tel:+7-912-345-67-89', '+8 912 345 67 89',
    '007 912 345 67 89', '＋７９１２３４５６７８９', e' 8 912 345 67 89\n'
]) as typed;

select is(platform.parse_phone(typed), '+375291234567', 'a foreign phone may be typed as ' || typed)
from unnest('{+375 (29) 123-45-67,375291234567,8 10 375 29 1234567}'::text[]) as typed;

select is(platform.parse_phone(typed), null, 'this is no phone: ' || typed)
from unnest(array[
    '', '8912345678', '7912345678', '+7 912 345 67 890', '345-67-89', '+7 912 345 67 8O',
    '89123456789, 89123456780', '8 912 345 67 89 доб. 1', repeat('7', 200)
]) as typed;

select is(customer.cell_phone(cell, 6), '+79123456780', 'a spreadsheet may save a phone as ' || cell)
from unnest(array[
    '79123456780.0', '79 123 456 780,00', '79,123,456,780', '9123456780.0', '7,9123456780E+10',
    '7.912345678000000e10', '''+79123456780', '="+79123456780"'
]) as cell;

select is(customer.cell_phone('7,91235E+10', 11), null, 'a rounded phone is not padded with zeros');
select is(customer.cell_phone('7.912345678E10', 10), null, 'nor one that may have been rounded');
select is(customer.cell_phone('7.912345678E10', 11), '+79123456780', 'unless its file keeps every digit');

select is(customer.parse_date(typed), '1990-05-03', 'a day may be spelled ' || typed)
from unnest(array[
    '1990-05-03', '03.05.1990', '3.5.90', '1990/5/3', '19900503', '3 мая 1990 г.', '3 Мая 1990 года',
    '03.май.90', 'May 3, 1990', 'Thursday, May 3rd, 1990', '03-May-90', '03.05.1990 0:00:00',
    '1990-05-03T23:30:00+03:00', '32996'
]) as typed;

select is(customer.parse_date(typed), null, 'this is no day: ' || typed)
from unnest(array[
    '31.02.1990', '1990', '3 мая', 'вчера', '3 мурта 1990', '1.1.99999999999', '19901399'
]) as typed;

select finish();
rollback;
