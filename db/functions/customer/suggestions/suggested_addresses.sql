create type customer.suggested_addresses as (addresses jsonb, is_pending boolean, is_available boolean);
create domain customer.suggested_addresses_json as jsonb;

comment on type customer.suggested_addresses is
'While is_pending, ask again in a tenth of a second. Unless is_available, let the guest type it all.';
