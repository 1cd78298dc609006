create function payment.on_tick()
returns void
language sql
as $$
    select payment.queue_call(x.stored, now()) from (
        select c from payment.call c
        where not exists (select from pgmq.q_payments m where m.msg_id = c.message_id)
        for update skip locked
    ) x (stored);

    select payment.announce(p) from payment.payment p where payment.is_undecided(p);
    select payment.review_outdated();
    select payment.reconcile_due_shops();
$$;

comment on function payment.on_tick is
'Replaces messages that were set aside, asks again what is wanted of money that waits, and checks the books.';
