create type ordering.assurances as (consent_version integer, is_adult boolean, language text);

comment on type ordering.assurances is
'What a guest says of themselves at checkout. A repeat that differs only in these is the same order.';
