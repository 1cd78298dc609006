create function ordering.subtotal(sent ordering."order")
returns bigint
language sql immutable
return platform.minor_units(sent.total + sent.discount - sent.fee);

comment on function ordering.subtotal is 'The price of an order''s lines, in minor units.';

grant execute on function ordering.subtotal to vitrina_staff, vitrina_guest;
