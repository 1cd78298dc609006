create view catalog.sheet_kind (kind, place, table_name, shape) as
values
('product', 1, 'catalog.product', 'catalog.product_fields'),
('variant', 2, 'catalog.product_variant', 'catalog.variant_fields'),
('option', 3, 'catalog.option', 'catalog.option_fields');

comment on view catalog.sheet_kind is 'What a spreadsheet has rows of, and the fields that staff may set.';
