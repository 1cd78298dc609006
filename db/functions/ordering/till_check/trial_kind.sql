create view ordering.trial_kind (kind, position, first_call, assumption) as
values
('COMPOUND', 1, 'INSPECT', 'A dish with a modifier schema is taken as Compound.'),
('FREE_UNITS', 2, 'INSPECT', 'The free units of a group are its dearest.'),
('OPTION_AMOUNT', 3, 'INSPECT', 'An option is counted for each portion of its dish.'),
('REMOVED_DEFAULT', 4, 'INSPECT', 'A default modifier that a guest removes stays off.'),
('REPEATED_ID', 5, 'REPEAT', 'An order that is sent twice is taken once.');

comment on view ordering.trial_kind is
'What a till check tries. ordering.trial_dishes finds a dish for each.';
