create function pricing.on_tick()
returns void
language sql
as $$
    delete from pricing.address_check c where c.asked_at < now() - interval '30 minutes';
    delete from pricing.wrong_guess g where g.made_at < now() - interval '10 minutes';
$$;

comment on function pricing.on_tick is
'Forgets the addresses that iiko was asked about, and old guesses at codes.';
