create function customer.on_tick()
returns void
language sql
as $$
    select customer.erase_codes(c.phone) from (
        select o.phone from customer.login_code o
        where o.phone is not null and o.expires_at < now() for update skip locked
    ) c;
    delete from customer.login_code c where c.issued_at < now() - interval '24 hours';
    delete from customer.booked_sms b where b.booked_at < now() - interval '24 hours';
    delete from customer.name_lookup l where l.asked_at < now() - interval '24 hours';
    delete from customer.former_account f where f.deleted_at < now() - interval '24 hours';
$$;

comment on function customer.on_tick is 'Erases expired codes, and forgets what no limit counts any more.';
