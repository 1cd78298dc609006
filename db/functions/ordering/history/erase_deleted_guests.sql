create function ordering.erase_deleted_guests()
returns void
language plpgsql
as $$
declare
    ended_ids bigint[] := array(
        select o.id from ordering."order" o
        where o.awaits_erasure and o.followed_until > now() is not true
            and not exists (select from ordering.dispatch d where d.order_id = o.id and d.open_sends > 0)
            and (
                o.placed_at < now() - interval '24 hours'
                or exists (select from ordering.contact c where c.order_id = o.id)
            )
        for no key update skip locked
    );
begin
    perform ordering.erase_contacts(ended_ids);
    update ordering."order" o set customer_id = null, awaits_erasure = false
    where o.id = any(ended_ids) and o.placed_at < now() - interval '24 hours';
end;
$$;

comment on function ordering.erase_deleted_guests is
'Erases a deleted guest''s contact once no kitchen can need it, and their id once no limit counts it.';
