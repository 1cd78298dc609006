create view ordering.trial_kind (kind, position, first_call) with (security_invoker) as
values
('COMPOUND', 1, 'INSPECT'),
('FREE_UNITS', 2, 'INSPECT'),
('OPTION_AMOUNT', 3, 'INSPECT'),
('REMOVED_DEFAULT', 4, 'INSPECT'),
('BY_WEIGHT', 5, 'INSPECT'),
('HALVES', 6, 'INSPECT'),
('DISCOUNT', 10, 'INSPECT'),
('DELIVERY_FEE', 15, 'INSPECT'),
('REPEATED_ID', 20, 'REPEAT');

comment on view ordering.trial_kind is
'What a till check tries. ordering.trial_dishes finds a dish for each.';

grant select on ordering.trial_kind to vitrina_staff;
