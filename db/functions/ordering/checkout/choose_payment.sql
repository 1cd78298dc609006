create function ordering.choose_payment(offered jsonb, chosen uuid)
returns jsonb
language plpgsql stable
as $$
declare
    fitting jsonb[] := array(
        select p from jsonb_array_elements(offered) p where coalesce((p ->> 'id')::uuid = chosen, true)
    );
begin
    if cardinality(fitting) <> 1 then
        perform platform.invalid(
            'payment_type_id',
            case when chosen is null then 'REQUIRED.payment_type' else 'PAYMENT_UNAVAILABLE.payment_type' end
        );
    end if;
    return fitting[1];
end;
$$;

comment on function ordering.choose_payment is 'The chosen way to pay, or the only one.';
