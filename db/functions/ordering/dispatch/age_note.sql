create function ordering.age_note(sent ordering."order")
returns text
language sql immutable
return case when sent.is_adults_only then '18+: проверьте документ при выдаче' end;

comment on function ordering.age_note is
'What the courier, or whoever hands an order over, is told about age.';
