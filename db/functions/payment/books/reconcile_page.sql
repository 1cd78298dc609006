create function payment.reconcile_page(made payment.call, reply jsonb)
returns void
language plpgsql
as $$
declare
    next_path text := case made.path
        when '/payments' then '/refunds'
        when '/refunds' then (
            select '/receipts' from payment.shop s where s.id = made.shop_id and s.has_receipts
        )
    end;
begin
    perform case made.path
        when '/payments' then payment.compare_payment(made, item)
        when '/refunds' then payment.compare_refund(made, item)
        else payment.check_reversal(made, item)
    end from jsonb_array_elements(reply -> 'items') item;

    update payment.reconciliation r
    set listed_ids = r.listed_ids
        || array(select item ->> 'id' from jsonb_array_elements(reply -> 'items') item)
    where r.shop_id = made.shop_id;

    if reply ->> 'next_cursor' <> '' then
        perform payment.request_next_page(made, reply);
    elsif next_path is not null then
        perform payment.request('RECONCILE', made.shop_id, next_path, query => made.query - 'cursor'
            || case when next_path = '/receipts' then '{"status": "canceled"}' else '{}' end::jsonb);
    else
        perform payment.finish_reconciliation(made.shop_id);
    end if;
end;
$$;

comment on function payment.reconcile_page is
'Compares a page of YooKassa''s payments, refunds or failed receipts with ours, and asks for the next.';
