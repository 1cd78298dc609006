create function payment.report(
    of_shop bigint, of_payment bigint, kind text, code text, subject text, params jsonb default null
)
returns void
language sql
as $$
    with added as (
        insert into payment.problem (shop_id, payment_id, kind, code, subject, params)
        values (of_shop, of_payment, kind, code, subject, params)
        on conflict do nothing
        returning id
    )
    select platform.publish('payment_problem_found', jsonb_build_object('problem_id', added.id)) from added;
$$;

comment on function payment.report is 'Puts a problem before staff, once.';
