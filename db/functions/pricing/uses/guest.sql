create type pricing.guest as (
    has_ordered boolean,
    days_from_birthday integer,
    used_ids bigint [],
    this_year_ids bigint []
);

comment on type pricing.guest is
'What promotions know of a guest: nothing before they sign in. A promotion is listed once for each use.';

create function pricing.find_guest(context pricing.context)
returns pricing.guest
language plpgsql stable
as $$
declare
    account customer.customer := (select c from customer.customer c where c.id = context.customer_id);
    hash bytea := customer.known_hash(account.phone);
    today date := (
        select context.moment at time zone coalesce(r.timezone, 'UTC')
        from restaurant.restaurant r where r.id = context.restaurant_id
    );
begin
    return (
        select (
            count(*) > 0,
            (
                select min(abs(today - (account.birthday + make_interval(years => age))::date))
                from generate_series(-1, 1) shift, cast(
                    extract(year from today) - extract(year from account.birthday) + shift as integer
                ) age
            ),
            array_agg(used_id) filter (where used_id is not null),
            -- A birthday's days are 61 at most, so the next begin after this.
            array_agg(used_id) filter (where used_id is not null and p.made_on > today - 290)
        )::pricing.guest
        from pricing.purchase p left join unnest(p.promotion_ids) used_id on true
        where p.customer_id = account.id or p.phone_hash = hash
    );
end;
$$;

comment on function pricing.find_guest is
'A guest''s history: that of their account, and that of their phone.';
