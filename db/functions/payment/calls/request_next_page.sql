create function payment.request_next_page(made payment.call, reply jsonb)
returns void
language sql
as $$
    select payment.request(
        made.kind, made.shop_id, made.path, payment_id => made.payment_id, subject_id => made.subject_id,
        query => made.query || jsonb_build_object('cursor', reply -> 'next_cursor')
    ) where reply ->> 'next_cursor' <> '';
$$;

comment on function payment.request_next_page is 'Goes on with a list, if it has more.';
