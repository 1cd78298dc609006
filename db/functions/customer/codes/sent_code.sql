create type customer.sent_code as (phone text, code_length integer, expires_in integer, resend_in integer);
create domain customer.sent_code_json as jsonb;

comment on type customer.sent_code is 'The phone as it was read. Times are in seconds.';
