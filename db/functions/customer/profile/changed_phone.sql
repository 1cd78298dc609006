create type customer.changed_phone as (phone text);
create domain customer.changed_phone_json as jsonb;

comment on type customer.changed_phone is 'The new phone, as it was read.';
