create function crm.block_phone(typed_phone text, typed_reason text)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    mobile text := customer.read_phone(typed_phone);
    why text := ordering.read_text('reason', typed_reason, true, 200);
    guest_id bigint;
begin
    -- Or a code asked for meanwhile would outlive the block, and open an account that it does not cover.
    perform customer.lock_codes();
    -- The code before the account, as signing in locks them. An order being placed holds the account.
    perform customer.erase_codes(mobile);
    select c.id into guest_id from customer.customer c where c.phone = mobile for update;
    insert into customer.block (phone_hash, customer_id, reason)
    values (customer.keyed_hash(mobile), guest_id, why)
    on conflict (phone_hash) do update set customer_id = excluded.customer_id, reason = excluded.reason;
    perform crm.audit('BLOCK', guest_id);
end;
$$;

comment on function crm.block_phone is
'Blocks a phone, whether or not it has an account. Blocking it again replaces the reason.';

grant execute on function crm.block_phone to vitrina_admin;
