create view payment.vat_rate (vat, code, prepayment_code) as
values
('NONE', 1, 1), ('0', 2, 2), ('5', 7, 9), ('7', 8, 10), ('10', 3, 5), ('20', 4, 6), ('22', 11, 12);

comment on view payment.vat_rate is
'YooKassa''s code of each rate. The law taxes a prepayment at the calculated rate, such as 22/122.';
