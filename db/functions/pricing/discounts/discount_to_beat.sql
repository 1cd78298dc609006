create function pricing.discount_to_beat(best pricing.bill, combines boolean, added numeric)
returns numeric
language sql immutable
return case when combines and (best).combines then 0 else (best).discount + added * (best).percent * 0.01 end;

comment on function pricing.discount_to_beat is
'What one more promotion would have to give to be applied, once so much has been added to the cart.';
