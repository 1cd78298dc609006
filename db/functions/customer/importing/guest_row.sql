create type customer.guest_row as (
    line integer, phone text, name text, email text, birthday date, registered date, problem text
);

comment on type customer.guest_row is 'A row of a file, judged. Without a phone it is rejected.';
