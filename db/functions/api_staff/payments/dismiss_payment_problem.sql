create function dismiss_payment_problem(problem_id bigint, note text)
returns void
language sql
as $$
    select platform.require('orders.refund');
    select payment.dismiss(platform.visible('payment.problem', problem_id), note);
$$;

comment on function dismiss_payment_problem is 'Closes a problem, with a note of what was done about it.';

grant execute on function dismiss_payment_problem to vitrina_staff;
