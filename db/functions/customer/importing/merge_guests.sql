create function customer.merge_guests(guests customer.guest_row[])
returns table (line integer, outcome text)
language sql
as $$
    with given as materialized (
        select g.*, exists (
            select from customer.deleted_phone d
            where d.phone_hash = customer.keyed_hash(g.phone, (select customer.current_hash_key()))
        ) as is_deleted
        from unnest(guests) g
    ),
    written as (
        insert into customer.customer as c (phone, name, email, birthday, created_at)
        select g.phone, g.name, g.email, g.birthday, least(g.registered, now())
        from given g where not g.is_deleted
        on conflict (phone) do update
        set (name, email, birthday, created_at) = (
            select m.name, m.email, m.birthday, m.created_at
            from customer.merge_imported_fields(c, excluded) m
        )
        where c is distinct from customer.merge_imported_fields(c, excluded)
        returning c.phone
    )
    select g.line, case
        when g.is_deleted then 'DELETED'
        when w.phone is null then 'UNCHANGED'
        when known.id is null then 'ADDED'
        else 'UPDATED'
    end
    from given g
    left join written w on w.phone = g.phone
    left join customer.customer known on known.phone = g.phone;
$$;

comment on function customer.merge_guests is 'Adds or updates guests, apart from those who have ever left.';
