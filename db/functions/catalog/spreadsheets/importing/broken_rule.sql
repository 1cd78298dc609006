create type catalog.broken_rule as (key text, field text, reason text); -- noqa: RF04

comment on type catalog.broken_rule is
'A cell that is well formed, and the reason to refuse it all the same.';
