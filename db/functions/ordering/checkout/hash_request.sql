create function ordering.hash_request(sent ordering.order_request)
returns bytea
language sql stable
as $$
    -- Other arguments count only when given, so that adding one leaves the stored hashes true.
    select sha256(convert_to(concat(
        (
            sent.restaurant, sent.lines, sent.expected_total, sent.service, sent.payment_type_id,
            sent.address, sent.name, sent.comment
        )::text,
        nullif(jsonb_strip_nulls(
            to_jsonb(sent)
            - '{restaurant,lines,expected_total,service,payment_type_id,address,name,comment}'::text[]
        ), '{}')
    ), 'utf8'));
$$;

comment on function ordering.hash_request is 'What tells a repeat of a request from another under its key.';
