create function payment.finish_search(made payment.call, reply jsonb)
returns void
language plpgsql
as $$
declare
    object jsonb := (
        select item from payment.payment p, jsonb_array_elements(reply -> 'items') item
        where p.id = made.payment_id and item #>> '{metadata,vitrina_key}' = p.key::text limit 1
    );
begin
    if object is not null then
        perform payment.record_payment(made.payment_id, object);
    elsif reply ->> 'next_cursor' <> '' then
        perform payment.request_next_page(made, reply);
    else
        perform payment.give_up(made.payment_id);
    end if;
end;
$$;

comment on function payment.finish_search is
'Looks for a payment in a page of the shop''s list, since YooKassa cannot filter by metadata.';
