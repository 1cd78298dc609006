create function customer.may_stranger_look_up(caller cidr, per_day integer)
returns boolean
language sql stable
as $$
    select (select count(*) from customer.name_lookup l where l.network = caller) < 200
        and not exists (
            select from (
                values
                -- DaData refuses more than 30 calls a second, and a failure pauses everybody's.
                (interval '1 second', 15), ('1 hour', per_day / 8.0), ('24 hours', per_day * 2 / 3.0)
            ) share (span, allowed)
            where share.allowed <= (
                select count(*) from customer.name_lookup l
                where l.customer_id is null and l.asked_at > now() - share.span
            )
        );
$$;

comment on function customer.may_stranger_look_up is
'The limits of those who have not signed in. No hour spends their day, and a third is left to guests.';
