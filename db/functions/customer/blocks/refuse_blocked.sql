create function customer.refuse_blocked(guest_id bigint)
returns void
language plpgsql
as $$
begin
    if exists (select from customer.block b where b.customer_id = guest_id) then
        perform platform.refuse(403, 'GUEST_BLOCKED.phone');
    end if;
end;
$$;

comment on function customer.refuse_blocked is 'Answers 403 to a locked guest whom staff have blocked.';
