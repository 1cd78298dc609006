create function customer.on_restored()
returns void
language sql
as $$
    select customer.erase_codes(c.phone) from customer.login_code c where c.phone is not null;
$$;

comment on function customer.on_restored is
'Ends the open codes, and so their SMS: each may have been sent, and spent, after the backup.';
