create function payment.review_outdated()
returns void
language sql
as $$
    with current as materialized (select * from payment.current_problem),
    outdated as (
        select p.id from payment.payment p
        where p.id = any(array(
            select c.payment_id from current c where not exists (
                select from payment.problem x
                where (x.payment_id, x.code, x.subject) = (c.payment_id, c.code, c.subject)
            )
            union
            select x.payment_id from payment.problem x
            where x.dismissed_at is null and x.kind <> 'DIFFERENCE'
                and (x.code, x.subject) not in (select c.code, c.subject from current c)
        ))
        for no key update skip locked
    )
    select payment.review(o.id) from outdated o;
$$;

comment on function payment.review_outdated is
'Finds the problems that have come or gone by the clock alone.';
